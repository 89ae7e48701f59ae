/* Finding Loam's other programs. */
#pragma once

/* The path of "loam-window" or "loam-preview". The folder is where the build leaves it. */
char *loam_find_program (const char *name, const char *build_folder);
