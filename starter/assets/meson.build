# Copied beside the program, where `scene::play` looks. List each file of this folder.
foreach file : ['star@2x.png']
  import('fs').copyfile(file)
endforeach
