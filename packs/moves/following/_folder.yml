name: Following
sort: 60
