name: Trader
sort: 220
