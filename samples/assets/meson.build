# Copied beside the samples, where `scene::play` looks. `../art/render` makes these files.
foreach name : [
  'bird', 'butterfly0', 'butterfly1', 'butterfly2', 'cracker', 'grill', 'meadow', 'monster', 'pipe', 'player', 'puff',
  'star',
]
  configure_file(input: name + '@2x.png', output: name + '@2x.png', copy: true)
endforeach
foreach name : ['chime', 'hit', 'music', 'thud', 'whoosh']
  configure_file(input: name + '.ogg', output: name + '.ogg', copy: true)
endforeach
