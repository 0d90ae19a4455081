"""The PyTorch network: one encoder per architecture, under shared heads."""
