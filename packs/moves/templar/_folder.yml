name: Templar
sort: 170
