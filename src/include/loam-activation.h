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
} LoamActivation;

/* A copy owns its strings. */
LoamActivation *loam_activation_copy (const LoamActivation *activation);
void loam_activation_free (LoamActivation *copy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamActivation, loam_activation_free)

/* As a dictionary, for the session bus. What is read is a copy. */
GVariant *loam_activation_serialize (const LoamActivation *activation);
LoamActivation *loam_activation_read (GVariant *dictionary);
