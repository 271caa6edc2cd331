name: Defiler
sort: 140
