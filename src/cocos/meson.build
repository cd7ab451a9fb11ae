sources = files(
  'actions.cpp',
  'eases.cpp',
)
