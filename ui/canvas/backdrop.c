/* The dots behind the cards, which show that an empty stretch of canvas is moving. */
#include <math.h>

#include "canvas/canvas-private.h"

/* The pitch doubles as the camera draws back, so that the number of dots is bounded. */
#define PITCH 56.0

void
loam_backdrop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, const LoamCamera *camera)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  float shade = adw_style_manager_get_dark (style) ? .22f : .82f;
  GdkRGBA color = { shade, shade, shade, 1 };
  double pitch = PITCH * camera->zoom / exp2 (round (log2 (camera->zoom)));
  double left = round (camera->x * camera->zoom), top = round (camera->y * camera->zoom);
  double first_column = floor (left / pitch), first_row = floor (top / pitch);
  int columns = (int) (gtk_widget_get_width (widget) / pitch) + 2;
  int rows = (int) (gtk_widget_get_height (widget) / pitch) + 2;

  if (adw_style_manager_get_high_contrast (style) || camera->zoom < LOAM_ZOOM_READABLE / 2)
    return;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      gtk_snapshot_append_color (
          snapshot, &color,
          &GRAPHENE_RECT_INIT (round ((first_column + column) * pitch) - left,
                               round ((first_row + row) * pitch) - top, 2, 2));
}
