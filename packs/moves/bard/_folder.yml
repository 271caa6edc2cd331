name: Bard
sort: 200
