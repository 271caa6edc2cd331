name: Gear
sort: 90
