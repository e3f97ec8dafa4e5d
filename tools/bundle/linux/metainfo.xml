<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An ID must look like a domain name, and the project has none. -->
  <id>local.game21.game21</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Game 21</name>
  <developer_name>The Game 21 contributors</developer_name>
  <summary>Play blackjack, and learn what each move is worth</summary>
  <summary xml:lang="de">Blackjack spielen und lernen, was jeder Zug wert ist</summary>
  <summary xml:lang="es">Juega al blackjack y aprende cuánto vale cada jugada</summary>
  <description>
    <p>A blackjack game that prices every decision exactly, and tells luck from skill. It is offline, with play money, no account and no adverts.</p>
    <p xml:lang="de">Ein Blackjack-Spiel, das jede Entscheidung exakt bewertet und Glück von Können unterscheidet. Es läuft offline, mit Spielgeld, ohne Konto und ohne Werbung.</p>
    <p xml:lang="es">Un juego de blackjack que calcula el valor exacto de cada decisión y distingue la suerte de la habilidad. Funciona sin conexión, con dinero ficticio, sin cuenta y sin anuncios.</p>
    <p>It has a coach, a course, counting drills, a strategy chart for any rules and a simulator, as well as Casino War, video poker and Klondike.</p>
    <p xml:lang="de">Es bietet einen Coach, einen Kurs, Zählübungen, eine Strategietabelle für beliebige Regeln und einen Simulator, dazu Casino War, Video-Poker und Klondike.</p>
    <p xml:lang="es">Incluye un tutor, un curso, ejercicios de conteo, una tabla de estrategia para cualquier regla y un simulador, además de Casino War, videopóquer y Klondike.</p>
  </description>
  <launchable type="desktop-id">game21.desktop</launchable>
  <provides>
    <binary>game21</binary>
    <mediatype>application/x-game21-deal</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
</component>
