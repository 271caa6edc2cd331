name: Sorcerers
sort: 20
