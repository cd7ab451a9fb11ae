# Copied beside the samples, where `scene::play` looks. `../art/render` makes these files.
assets = []
foreach name : [
  'bird', 'butterfly0', 'butterfly1', 'butterfly2', 'cracker', 'grill', 'meadow', 'monster', 'pipe', 'player', 'puff',
  'star',
]
  assets += fs.copyfile(name + '@2x.png')
endforeach
foreach name : ['chime', 'hit', 'music', 'thud', 'whoosh']
  assets += fs.copyfile(name + '.ogg')
endforeach
