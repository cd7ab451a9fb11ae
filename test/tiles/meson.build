sources = files(
  'tile_map_node_test.cpp',
)
