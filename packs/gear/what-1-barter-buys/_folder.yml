name: What 1 Barter Buys
sort: 90
