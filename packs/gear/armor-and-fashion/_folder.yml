name: Armor and Fashion
sort: 30
