name: Racial
sort: 50
