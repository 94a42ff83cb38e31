<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.perennial.Perennial</id>
  <name>Perennial</name>
  <summary>Endless puzzle and action levels, each named by a short code</summary>
  <developer_name>The Perennial project</developer_name>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Perennial makes every level on the spot, checks it before you see it, and names it by a short
      code that gives the same level on every machine. Its fifteen modes include jumping, number,
      maze and crate puzzles, a roguelike, platformers, races, and games for up to four players.
    </p>
    <p>
      It has weekly and daily levels, results that anyone can check, and a Lab in which to watch,
      tune and edit its generators. Only a match between machines needs a network.
    </p>
  </description>
  <launchable type="desktop-id">perennial.desktop</launchable>
  <provides>
    <binary>perennial</binary>
    <mediatype>x-scheme-handler/perennial</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
