sources = files(
  'canvas_pixels_test.cpp',
  'edge_pixels_test.cpp',
  'node_pixels_test.cpp',
  'view_pixels_test.cpp',
)
