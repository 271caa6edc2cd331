name: Priests
sort: 30
