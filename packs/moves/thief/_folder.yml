name: Thief
sort: 210
