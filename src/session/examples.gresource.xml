<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/examples">
    <file>WaterTracker.class.st</file>
    <file>WaterWeek.class.st</file>
    <file>WelcomeCard.class.st</file>
  </gresource>
</gresources>
