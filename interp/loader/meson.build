st_sources += files('classes.c', 'load.c', 'traits.c')
