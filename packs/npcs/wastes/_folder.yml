name: People of the Wastes
sort: 2
