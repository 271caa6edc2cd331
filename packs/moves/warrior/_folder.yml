name: Warrior
sort: 110
