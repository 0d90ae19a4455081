"""Each trains or asks one kind of system, in a process of its own, so that it can be measured."""
