/* The manual: the pages of docs/, which are built into the program. A page is named by its path
 * there, such as "guide/using.md". */
#pragma once

#include <gio/gio.h>

#define LOAM_MANUAL_RESOURCES "/loam/manual/"
#define LOAM_MANUAL_START "guide/using.md"

GStrv loam_manual_list_pages (const char *folder); /* In the order for reading. */
char *loam_manual_read (const char *page);         /* NULL if there is no such page. */
char *loam_manual_dup_title (const char *page);

/* The address that a relative link on the page leads to: a path, and perhaps "#" and an anchor. */
char *loam_manual_resolve (const char *page, const char *link);

/* The anchor of a heading, as GitHub makes it, so that the same links work in both places. */
char *loam_manual_make_anchor (const char *heading);
