loam_sources += files('notifier.c')
loam_main = files('main.c')
