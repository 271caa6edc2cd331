name: Preserver
sort: 150
