/* A listing tells the user what an export holds, or what imported code names. It is a GPtrArray of
 * LoamListingPart, and never changes once it is shared. */
#pragma once

#include <glib.h>

typedef struct {
  char *heading;
  GPtrArray *items; /* Each is one line of text. There is at least one. */
} LoamListingPart;

GPtrArray *loam_listing_new (void);
/* Adds an item under a heading, which is added if it is new. The item may be untrusted text, so it
 * is made one short line without control characters. */
void loam_listing_add (GPtrArray *listing, const char *heading, const char *item);
/* Each heading on a line, and its items indented below it. */
char *loam_listing_to_text (GPtrArray *listing);
