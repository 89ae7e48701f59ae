/* What a window should do when it is raised. Fields that are NULL or 0 are ignored. */
#pragma once

#include <glib.h>

typedef struct {
  const char *spotlight;         /* Opens Spotlight, with this text in it unless it is empty. */
  const char *find;              /* Searches the cards for this. */
  const char *const *card_files; /* Imports these, by their URIs. */
  gint64 card;                   /* Moves the camera to it. */
  /* The desktop's activation token, without which a window may not take the focus. */
  const char *token;
} LoamErrand;

/* A copy owns its strings. */
LoamErrand *loam_errand_copy (const LoamErrand *errand);
void loam_errand_free (LoamErrand *copy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamErrand, loam_errand_free)

/* As a dictionary, for the session bus. What is read is a copy. */
GVariant *loam_errand_serialize (const LoamErrand *errand);
LoamErrand *loam_errand_read (GVariant *dictionary);
