name: Ranger
sort: 130
