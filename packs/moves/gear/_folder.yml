name: Gear
sort: 190
