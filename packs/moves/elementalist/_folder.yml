name: Elementalist
sort: 180
