loam_sources += files('server.c')
