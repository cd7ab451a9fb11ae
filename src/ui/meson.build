sources = files(
  'item.cpp',
  'item_kinds.cpp',
  'menu.cpp',
  'progress_bar.cpp',
)
