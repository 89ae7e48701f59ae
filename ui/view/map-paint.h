/* Painting a map, apart from its streets. */
#pragma once

#include "view/map-camera.h"

#include <gtk/gtk.h>

typedef struct {
  GtkWidget *widget;
  const LoamView *node;
  const LoamMapCamera *camera;
  const LoamView *current; /* The marker that the keyboard is on, or NULL. */
  double scale_bottom;     /* How far above the lower edge the scale goes. */
} LoamMapScene;

/* Lines of latitude and longitude, which show wherever there are no streets. */
void loam_map_paint_ground (const LoamMapScene *scene, GtkSnapshot *snapshot);
/* Routes, markers with their labels, and the scale. */
void loam_map_paint_content (const LoamMapScene *scene, GtkSnapshot *snapshot);

/* The marker or route at that pixel, or NULL. */
const LoamView *loam_map_pick (const LoamMapScene *scene, LoamMapPoint pixel);
/* Its label, or else where it is or how long. */
char *loam_map_describe (const LoamView *part);
