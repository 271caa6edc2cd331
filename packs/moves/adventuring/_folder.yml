name: Adventuring
sort: 30
