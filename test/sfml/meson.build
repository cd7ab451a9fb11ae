sources = files(
  'node_pixels_test.cpp',
  'view_pixels_test.cpp',
)
