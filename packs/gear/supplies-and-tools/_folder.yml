name: Supplies and Tools
sort: 40
