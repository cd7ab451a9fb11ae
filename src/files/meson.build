sources = files(
  'field.cpp',
  'folded_name.cpp',
  'lookup.cpp',
  'plist_guard.cpp',
  'read_file.cpp',
  'utf8.cpp',
)
