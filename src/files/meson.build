sources = files(
  'defaults_file.cpp',
  'defaults_store.cpp',
  'field.cpp',
  'lookup.cpp',
  'plist_guard.cpp',
  'read_file.cpp',
  'replace_file.cpp',
  'user_defaults.cpp',
  'utf8.cpp',
)
