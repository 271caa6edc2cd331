name: Valuables and Beasts
sort: 50
