name: Ranged Weapons
sort: 20
