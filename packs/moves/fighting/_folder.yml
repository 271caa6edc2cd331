name: Fighting
sort: 20
