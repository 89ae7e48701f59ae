/* A .loamcard file: the files of an export, in one zip archive. Nothing is ever unpacked to disk.
 */
#pragma once

#include <glib.h>

/* The files are as loam_store_lay_out() answers them. It replaces only an earlier .loamcard, and
 * writes nothing that the reader would refuse. */
gboolean loam_card_file_write (const char *path, GTree *files, GError **error);
/* An error's message is only the cause, to follow "Cannot import NAME: ". */
GTree *loam_card_file_read (const char *path, GError **error);
