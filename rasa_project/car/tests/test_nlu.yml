# Model-written, model-labelled test questions. None of them is in the sheet.
version: "3.1"

nlu:
  - intent: faq/owner_manual
    examples: |
      - bought it second hand and no booklet came with it, where do I get one
  - intent: faq/find_dealer
    examples: |
      - just moved house, which [dealer](transaction) is closest to me now
  - intent: faq/warranty
    examples: |
      - when does the manufacturer's [warranty](transaction) run out?
  - intent: faq/recalls
    examples: |
      - heard on the news that some cars are being called back, is mine one of them
  - intent: faq/fuel_type
    examples: |
      - at the pump now, 95 or 98?
  - intent: faq/dimensions
    examples: |
      - car park has a 1.9 m barrier, will I get under it
  - intent: faq/engine_specs
    examples: |
      - how many bhp has this thing got
  - intent: faq/trims
    examples: |
      - what do you get on the top spec that the cheapest one lacks
  - intent: faq/running_in
    examples: |
      - anything to avoid during the first 1000 km?
  - intent: faq/roof_load
    examples: |
      - is a 30 kg kayak too heavy for the [roof](body)
  - intent: faq/phone_driving
    examples: |
      - is it dangerous to chat on the [phone](infotainment) while I'm on the motorway
  - intent: faq/child_alone
    examples: |
      - can my toddler stay in the back while I run an errand
  - intent: faq/idle_garage
    examples: |
      - ok to leave it ticking over with the garage shut?
  - intent: faq/pregnancy_belt
    examples: |
      - my wife is seven months along, where should the lap strap sit
  - intent: faq/flood_water
    examples: |
      - heavy rain has flooded our lane, can the car get through
  - intent: faq/airbags
    examples: |
      - do the people in the back get [airbags](safety) too
  - intent: faq/passenger_airbag_off
    examples: |
      - newborn has to ride next to me, how do I stop that [airbag](safety) going off
  - intent: faq/child_seat
    examples: |
      - does it have the clip-in mounts for a toddler's car [seat](body)
  - intent: faq/child_lock
    examples: |
      - my son keeps pulling the [door](body) handle while we're moving
  - intent: faq/belt_chime
    examples: |
      - car thinks there's an unbuckled passenger but it's only my laptop
  - intent: faq/abs
    examples: |
      - felt the pedal kick back under my foot when I slammed on in the wet
  - intent: faq/stability_control
    examples: |
      - should I disable [traction control](safety) to get out of mud
  - intent: faq/lane_assist
    examples: |
      - it keeps nudging me back to the middle of the road, can I stop that
  - intent: faq/blind_spot
    examples: |
      - little amber triangle glows on the [side mirror](body) when someone passes
  - intent: faq/emergency_braking
    examples: |
      - does it slam the [brakes](chassis) on for me if I'm about to hit something
  - intent: faq/alarm
    examples: |
      - car is wailing on the drive and waking the neighbours
  - intent: faq/oil_light
    examples: |
      - a red thing like a genie lamp with a drip just lit up
      - [oil](maintenance) lamp came on while I was driving
  - intent: faq/check_engine
    examples: |
      - amber outline of a motor showed up this morning, how worried should I be
  - intent: faq/battery_light
    examples: |
      - [battery](maintenance) icon won't go out even with the [engine](chassis) running
  - intent: faq/brake_light
    examples: |
      - there's a red circle with ! in brackets on my display
  - intent: faq/abs_light
    examples: |
      - [ABS](safety) has been lit up since yesterday, what's wrong
  - intent: faq/airbag_light
    examples: |
      - the [airbag](safety) icon doesn't go away after starting any more
  - intent: faq/tpms_light
    examples: |
      - added air yesterday and the flat [tyre](chassis) symbol hasn't gone
  - intent: faq/low_fuel
    examples: |
      - running on fumes, will I make it another 30 km
  - intent: faq/light_colours
    examples: |
      - are the yellow ones less serious than the red ones
  - intent: faq/trip_reset
    examples: |
      - want the journey distance back at 0 before my holiday
  - intent: faq/units
    examples: |
      - going abroad, need the [dash](instrument_panel) in metric
  - intent: faq/dash_brightness
    examples: |
      - the glow from the [speedometer](instrument_panel) dazzles me after dark
  - intent: faq/clock
    examples: |
      - car says 3pm and it's actually 4
  - intent: faq/service_reminder
    examples: |
      - garage forgot to get rid of the inspection countdown
  - intent: faq/pair_phone
    examples: |
      - got a new [phone](infotainment), how do I hook it up to the car
      - how can I connect over [bluetooth](infotainment)
  - intent: faq/carplay
    examples: |
      - can I get Google [Maps](infotainment) from my [phone](infotainment) onto the big display
  - intent: faq/navigation
    examples: |
      - where do I type in the postcode I'm heading to
  - intent: faq/map_update
    examples: |
      - my [map](infotainment) is years out of date
  - intent: faq/radio
    examples: |
      - can I put the news station on a shortcut button
  - intent: faq/voice_control
    examples: |
      - is there a way to tell it what to do out loud
  - intent: faq/usb_ports
    examples: |
      - kids want to plug their tablets in, where
  - intent: faq/wireless_charging
    examples: |
      - I put my [mobile](infotainment) on the mat and it just blinks orange
  - intent: faq/air_conditioning
    examples: |
      - which button makes the [aircon](air_conditioning) come on
  - intent: faq/demist
    examples: |
      - condensation all over the inside of the glass every morning
  - intent: faq/recirculation
    examples: |
      - how do I block outside air when I'm in a tunnel
  - intent: faq/heated_seats
    examples: |
      - is there a bum warmer in this car
  - intent: faq/heated_wheel
    examples: |
      - can the thing I steer with be warmed in winter
  - intent: faq/seat_adjust
    examples: |
      - can't reach the pedals, how do I slide closer
  - intent: faq/fold_seats
    examples: |
      - picking up a wardrobe, how do I drop the second row
  - intent: faq/wheel_adjust
    examples: |
      - my knees hit the [steering wheel](chassis), does it go up
  - intent: faq/mirrors
    examples: |
      - narrow street, how do I get the [mirrors](body) to close
  - intent: faq/window_lock
    examples: |
      - the dog keeps stepping on the switch and lowering the glass
  - intent: faq/sunroof
    examples: |
      - what do I press to let air in from the top
  - intent: faq/open_boot
    examples: |
      - where's the handle for the rear hatch
  - intent: faq/fuel_flap
    examples: |
      - left or right for filling up?
  - intent: faq/keyless
    examples: |
      - can I get in with the [fob](convenience_function) still in my bag
  - intent: faq/headlights
    examples: |
      - do the [headlamps](body) come on by themselves at dusk
  - intent: faq/fog_lights
    examples: |
      - visibility is terrible, is there an extra bright red light for the back
  - intent: faq/wipers
    examples: |
      - it's started drizzling, how do I make them wipe automatically
  - intent: faq/parking_aids
    examples: |
      - what do the coloured lines on [screen](infotainment) mean when I'm backing into a space
  - intent: faq/start_engine
    examples: |
      - borrowed a [Tavi](car_type), how do I get it going
  - intent: faq/gears
    examples: |
      - is there a way to shift manually
  - intent: faq/parking_brake
    examples: |
      - how do I take the [handbrake](chassis) off in this
  - intent: faq/auto_hold
    examples: |
      - tired of holding the pedal down in queues, can the car do it
  - intent: faq/cruise_control
    examples: |
      - can it hold 110 by itself on a long drive
  - intent: faq/adaptive_cruise
    examples: |
      - can the car match the pace of the traffic ahead automatically
  - intent: faq/speed_limiter
    examples: |
      - want to cap how fast it goes in town
  - intent: faq/stop_start
    examples: |
      - hate how it shuts itself off every time I wait at a junction
  - intent: faq/drive_modes
    examples: |
      - difference between eco, normal and sport?
  - intent: faq/save_fuel
    examples: |
      - any tricks to make a tank last longer
  - intent: faq/towing_trailer
    examples: |
      - would it cope with a 900 kg boat behind it
  - intent: faq/snow_driving
    examples: |
      - off on a ski trip, what do I need for snowy mountain roads
  - intent: faq/spare_wheel
    examples: |
      - where do they hide the extra [tyre](chassis)
      - has this car got a fifth [wheel](chassis) for emergencies or just a repair kit
  - intent: faq/flat_tyre
    examples: |
      - ran over a nail and the front left is completely down
  - intent: faq/jump_start
    examples: |
      - neighbour has [jumper cables](maintenance), where do we clip them
  - intent: faq/overheating
    examples: |
      - needle shot up to H in traffic and something's hissing
  - intent: faq/breakdown
    examples: |
      - car died on the motorway, need someone to come out
  - intent: faq/accident
    examples: |
      - got rear-ended at the lights, what now
  - intent: faq/sos_button
    examples: |
      - does it alert the emergency services automatically if the [airbags](safety) fire
  - intent: faq/hazard_lights
    examples: |
      - can't find the switch for the [hazards](traffic_safety)
  - intent: faq/being_towed
    examples: |
      - where does the recovery hook screw in
  - intent: faq/wrong_fuel
    examples: |
      - oops, ten litres of [diesel](maintenance) went in before I noticed
  - intent: faq/lost_key
    examples: |
      - dropped my only [key](convenience_function) in the sea
  - intent: faq/fire
    examples: |
      - I think my car is on fire
  - intent: faq/oil_interval
    examples: |
      - can I go 20,000 km on the same [oil](maintenance)
      - when do I need to replace the [oil](maintenance)
  - intent: faq/oil_grade
    examples: |
      - what kind of [oil](maintenance) goes in a [Tavi](car_type)
      - 0w20 or 10w40?
  - intent: faq/service_schedule
    examples: |
      - is it meant to go in for a check-up every year
  - intent: faq/book_service
    examples: |
      - any slots on Friday to get it looked at
  - intent: faq/tyre_pressure
    examples: |
      - what bar for front and rear
  - intent: faq/tyre_replace
    examples: |
      - the grooves are getting shallow, time for new rubber?
  - intent: faq/tyre_size
    examples: |
      - will 205/55 R16 fit
  - intent: faq/tyre_rotation
    examples: |
      - should the back [tyres](chassis) go on the front at some point
  - intent: faq/brake_pads
    examples: |
      - done 50,000 km on the original pads, are they due
  - intent: faq/brake_fluid
    examples: |
      - does the liquid in the braking system ever need renewing
  - intent: faq/coolant_change
    examples: |
      - car's five years old, is it time to drain the cooling system
  - intent: faq/spark_plugs
    examples: |
      - at 60k, are the sparkplugs due
  - intent: faq/gearbox_fluid
    examples: |
      - when does the auto box get fresh fluid
  - intent: faq/battery_replace
    examples: |
      - what spec [battery](maintenance) should I order for under the [bonnet](body)
  - intent: faq/oil_level
    examples: |
      - what do the two marks on the [oil](maintenance) stick mean
      - want to see if the [oil](maintenance) needs topping up before a trip
  - intent: faq/open_bonnet
    examples: |
      - how do you pop the [hood](body)
  - intent: faq/coolant_top_up
    examples: |
      - pink liquid in the expansion bottle looks low
  - intent: faq/washer_fluid
    examples: |
      - which cap is for the stuff that squirts on the [windshield](body)
  - intent: faq/wiper_blades
    examples: |
      - they leave streaks all over the glass, how do I put new ones on
  - intent: faq/cabin_filter
    examples: |
      - [aircon](air_conditioning) stinks like old socks
  - intent: faq/air_filter
    examples: |
      - lots of dusty roads here, when should the [engine](chassis)'s filter be swapped
  - intent: faq/key_battery
    examples: |
      - is it a CR2032 in the [fob](convenience_function)
  - intent: faq/fuses
    examples: |
      - need to find which [fuse](maintenance) is for the [horn](body)
  - intent: faq/bulbs
    examples: |
      - got pulled over for a dead tail lamp
  - intent: faq/washing
    examples: |
      - safe to jet wash it?
  - intent: faq/clean_interior
    examples: |
      - best way to get pen marks off the [back seat](body)
  - intent: faq/storage
    examples: |
      - it'll sit unused until spring, anything I should do first
  - intent: faq/wont_start
    examples: |
      - turns over and over this morning and won't catch
  - intent: faq/key_not_detected
    examples: |
      - [dash](instrument_panel) says it can't see the [key](convenience_function) but it's in my hand
  - intent: faq/screen_frozen
    examples: |
      - centre [screen](infotainment) is stuck on the logo
  - intent: faq/bluetooth_drops
    examples: |
      - [phone](infotainment) connection cuts off every few minutes
  - intent: faq/ac_not_cold
    examples: |
      - set it to 16 degrees and it's still lukewarm
  - intent: faq/window_reset
    examples: |
      - driver's glass reopens halfway whenever I shut it
  - intent: faq/stuck_in_park
    examples: |
      - [engine](chassis)'s on but it won't let me select drive
  - intent: faq/oil_leak
    examples: |
      - brown slippery stains on my driveway where I park
      - [oil](maintenance) is seeping out underneath
  - intent: faq/water_drip
    examples: |
      - something like plain water trickles out when I park in summer
  - intent: faq/brake_noise
    examples: |
      - high pitched squeak each time I come to a stop
  - intent: faq/vibration
    examples: |
      - whole front end trembles once I go fast
  - intent: faq/pulls_aside
    examples: |
      - have to keep correcting or it veers right
  - intent: faq/exhaust_smoke
    examples: |
      - leaving a grey cloud behind me when I pull away
  - intent: faq/engine_noise
    examples: |
      - metallic clacking from up front that speeds up with the revs
  - intent: faq/power_loss
    examples: |
      - foot to the floor and it barely climbs the hill
  - intent: faq/vin
    examples: |
      - a form asks for the [VIN](personal_data), where do I look
  - intent: faq/fuel_economy
    examples: |
      - how thirsty is the [Tavi](car_type)
  - intent: faq/mileage
    examples: |
      - how many miles has my car done altogether
  - intent: faq/service_history
    examples: |
      - can I get a printout of all the work done on it
  - intent: faq/paint_code
    examples: |
      - ordering a scratch pen, how do I know which blue mine is
  - intent: faq/erase_data
    examples: |
      - handing it back tomorrow, how do I clear everything it knows about me
  - intent: out_of_scope
    examples: |
      - what would a [dealer](transaction) pay me for a three year old [Tavi](car_type)
      - can I add my daughter to my [insurance](transaction)
      - is there going to be a [convertible](car_type)
      - how do I book a driving test
      - any [speed cameras](traffic_safety) on my way to work
      - what [finance](transaction) rates do you offer
      - can I fit a bigger [spoiler](body)
      - where is the [Velmora](car_type) factory
      - do I need a permit to drive in Japan
      - how much does a taxi to the airport cost
      - can I wrap it in matt black vinyl
      - my lawnmower needs a new blade
      - how do I become a delivery driver
      - when's the last train home
      - what should I cook tonight
      - who is the prime minister of Canada
      - how do I learn the guitar
      - my printer is jammed
      - what's the price of gold
      - best exercises for a bad back
      - will it be sunny at the weekend
      - how do volcanoes form
      - I need a birthday present for my aunt
      - where is my parcel
      - what is the meaning of life
