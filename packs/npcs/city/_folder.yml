name: People of the City
sort: 1
