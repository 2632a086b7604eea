<?xml version="1.0" encoding="UTF-8"?>
<!-- Hold the city against fifty aliens. Left and Right, or A and D, move; Space fires. It ends in the state "won" or "lost". -->
<game>
  <window name="Invaders">
    <width>840</width>
    <height>720</height>
    <background>#100d20</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="pixel">3</variable>
    <variable name="columns">10</variable>
    <variable name="gap">15</variable>
    <variable name="aliens.top">104</variable>
    <variable name="march">1</variable>
    <variable name="descent">20</variable>
    <variable name="step">5</variable>
    <variable name="brick">11</variable>
    <variable name="shields.top">548</variable>
    <variable name="ground.top">676</variable>
  </variables>

  <objects>
    <!-- Each cell of a grid draws its own random numbers, which scatters the stars. -->
    <group name="stars">
      <position>
        <x><random min="0" max="100" /></x>
        <y><random min="-60" max="60" /></y>
      </position>
      <velocity><x>0</x></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="bottom"><wrap /></collision>
      </collisions>
      <member name="far">
        <sprite>
          <grid>
            <columns>10</columns><rows>8</rows><padding><x>window.right / 10</x><y>window.bottom / 8</y></padding>
            <rectangle><width>2</width><height>2</height><color>#3a3358</color></rectangle>
          </grid>
        </sprite>
        <velocity><y><random min="0.05" max="0.15" /></y></velocity>
      </member>
      <member name="near">
        <sprite>
          <grid>
            <columns>6</columns><rows>4</rows><padding><x>window.right / 6</x><y>window.bottom / 4</y></padding>
            <rectangle><width>2</width><height>2</height><color>#9a93ae</color></rectangle>
          </grid>
        </sprite>
        <velocity><y><random min="0.2" max="0.45" /></y></velocity>
      </member>
    </group>

    <object name="city">
      <sprite>
        <bitmap>
          <row>++++++...................................................................................................</row>
          <row>++++++...............+++++++...........................................................................++</row>
          <row>++++++.++++....+++++++++++++.......+++++.+++++...................................+++++.................++</row>
          <row>++++++.++++....+++++++++++++.......+++++.+++++......................++++++.......+++++.++++.......++++.++</row>
          <row>++++++.++++++++++++++++++++#####...+++++.+++++++++..+++++++....++++++++++++++++..+++++.++++.+++++.++++.++</row>
          <row>++++++.+++++++#####++++++++#o#o#+.###+++.+++++++++..++++++++++++++#######++++++..+++++.++++.+++++.++++.++</row>
          <row>++++++.+++++++#o###++++++++#####+.###+++.+++++++++..++++++++++++++#o#####++++++..+++++.#######+#######.+#</row>
          <row>++++++.+#####+#####++++++++#####+.###+++#####++#####+++++++++###++#######++###+.#####+.###o#o#+#o#####.+#</row>
          <row>+#####.+###o#+###o#+#####++#####+.#o#+++#o###++#####++#####++###++###o###++#o#+.#####+.#######+#######.+#</row>
          <row>+#o###.+#####+#####+#####++#####+.###+++#####++#####++#o###++###++#######++###+.#####+.#o#o###+#####o#.+#</row>
          <row>+#####.+#####+#o#o#+#####++#####+.#o#+++###o#++###o#++#####++#o#++###o#o#++#o#+.#####+.#######+#######.+#</row>
          <scale>8</scale>
          <palette>
            <color key="+">#181330</color>
            <color key="#">#221b40</color>
            <color key="o">#5c4630</color>
          </palette>
        </bitmap>
      </sprite>
      <position><x>0</x><y>ground.top - city.height</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>

    <object name="ground">
      <sprite><rectangle><width>window.right</width><height>window.bottom - ground.top</height><color>#2e2848</color></rectangle></sprite>
      <position><x>0</x><y>ground.top</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="aliens"><inc variable="ground.landings" /></collision>
      </collisions>
      <variables><variable name="landings">0</variable></variables>
    </object>

    <group name="shields">
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision class="projectile"><die /><fire pattern="invaders/effects.chips" /></collision>
        <collision class="bullet"><die /><fire pattern="invaders/effects.chips" /></collision>
        <collision object="aliens"><die /></collision>
      </collisions>
      <member>
        <sprite>
          <grid>
            <columns>5</columns><rows>1</rows><padding><x>1</x><y>1</y></padding>
            <rectangle><width>brick - 1</width><height>brick - 1</height><color>#8dffd0</color></rectangle>
          </grid>
        </sprite>
        <position><x>102 + brick</x><y>shields.top</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>7</columns><rows>2</rows><padding><x>1</x><y>1</y></padding>
            <rectangle><width>brick - 1</width><height>brick - 1</height><color>#14c98a</color></rectangle>
          </grid>
        </sprite>
        <position><x>102</x><y>shields.top + brick</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>5</columns><rows>1</rows><padding><x>1</x><y>1</y></padding>
            <rectangle><width>brick - 1</width><height>brick - 1</height><color>#8dffd0</color></rectangle>
          </grid>
        </sprite>
        <position><x>288 + brick</x><y>shields.top</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>7</columns><rows>2</rows><padding><x>1</x><y>1</y></padding>
            <rectangle><width>brick - 1</width><height>brick - 1</height><color>#14c98a</color></rectangle>
          </grid>
        </sprite>
        <position><x>288</x><y>shields.top + brick</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>5</columns><rows>1</rows><padding><x>1</x><y>1</y></padding>
            <rectangle><width>brick - 1</width><height>brick - 1</height><color>#8dffd0</color></rectangle>
          </grid>
        </sprite>
        <position><x>475 + brick</x><y>shields.top</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>7</columns><rows>2</rows><padding><x>1</x><y>1</y></padding>
            <rectangle><width>brick - 1</width><height>brick - 1</height><color>#14c98a</color></rectangle>
          </grid>
        </sprite>
        <position><x>475</x><y>shields.top + brick</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>5</columns><rows>1</rows><padding><x>1</x><y>1</y></padding>
            <rectangle><width>brick - 1</width><height>brick - 1</height><color>#8dffd0</color></rectangle>
          </grid>
        </sprite>
        <position><x>661 + brick</x><y>shields.top</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>7</columns><rows>2</rows><padding><x>1</x><y>1</y></padding>
            <rectangle><width>brick - 1</width><height>brick - 1</height><color>#14c98a</color></rectangle>
          </grid>
        </sprite>
        <position><x>661</x><y>shields.top + brick</y></position>
      </member>
    </group>

    <!-- Three kinds of alien in lockstep: when any reaches a side, all turn and step down. -->
    <group name="aliens">
      <animation>
        <interval>0.4</interval>
        <frame sprite="up" />
        <frame sprite="down" />
      </animation>
      <position><x>(window.right - columns * (moths.width + gap) + gap) / 2</x></position>
      <velocity><x>march</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <lockstep>true</lockstep>
        <collision edge="horizontal"><bounce /><move direction="down">descent</move></collision>
        <collision object="shots"><die /><fire pattern="invaders/effects.burst" /></collision>
        <collision object="probes"><release object="bombs" /></collision>
      </collisions>
      <member name="moths">
        <sprite name="up">
          <grid>
            <columns>columns</columns>
            <rows>1</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>##..+...+..##</row>
              <row>#o#..+.+..#o#</row>
              <row>#oo#.+++.#oo#</row>
              <row>#o@o#@+@#o@o#</row>
              <row>.#oo#+++#oo#.</row>
              <row>..###+++###..</row>
              <row>.#oo#.+.#oo#.</row>
              <row>.#o#..+..#o#.</row>
              <row>..#...+...#..</row>
              <row>.............</row>
              <scale>pixel</scale>
              <palette>
                <color key="#">#ff2f7e</color>
                <color key="o">#ff9cc2</color>
                <color key="+">#c9a2ff</color>
                <color key="@">#fff6e0</color>
              </palette>
            </bitmap>
          </grid>
        </sprite>
        <sprite name="down">
          <grid>
            <columns>columns</columns>
            <rows>1</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>.....+.+.....</row>
              <row>.....+.+.....</row>
              <row>..##.+++.##..</row>
              <row>.#oo#@+@#oo#.</row>
              <row>#o@o#+++#o@o#</row>
              <row>#oo##+++##oo#</row>
              <row>.##o#.+.#o##.</row>
              <row>..#o#.+.#o#..</row>
              <row>...##.+.##...</row>
              <row>.............</row>
              <scale>pixel</scale>
              <palette>
                <color key="#">#ff2f7e</color>
                <color key="o">#ff9cc2</color>
                <color key="+">#c9a2ff</color>
                <color key="@">#fff6e0</color>
              </palette>
            </bitmap>
          </grid>
        </sprite>
        <position><y>aliens.top</y></position>
      </member>
      <member name="jellies">
        <sprite name="up">
          <grid>
            <columns>columns</columns>
            <rows>2</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>....#####....</row>
              <row>..##ooooo##..</row>
              <row>.#ooooooooo#.</row>
              <row>.#o@@ooo@@o#.</row>
              <row>#oo@-ooo-@oo#</row>
              <row>#ooooooooooo#</row>
              <row>.###########.</row>
              <row>.+.+..+..+.+.</row>
              <row>+..+..+..+..+</row>
              <row>+...+...+...+</row>
              <scale>pixel</scale>
              <palette>
                <color key="#">#2a7bff</color>
                <color key="o">#7fd8ff</color>
                <color key="+">#4fe0a8</color>
                <color key="@">#fff6e0</color>
                <color key="-">#171327</color>
              </palette>
            </bitmap>
          </grid>
        </sprite>
        <sprite name="down">
          <grid>
            <columns>columns</columns>
            <rows>2</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>.............</row>
              <row>...#######...</row>
              <row>.##ooooooo##.</row>
              <row>#oo@@ooo@@oo#</row>
              <row>#oo-@ooo@-oo#</row>
              <row>#ooooooooooo#</row>
              <row>.###########.</row>
              <row>..+.+.+.+.+..</row>
              <row>..+.+.+.+.+..</row>
              <row>.+..+.+.+..+.</row>
              <scale>pixel</scale>
              <palette>
                <color key="#">#2a7bff</color>
                <color key="o">#7fd8ff</color>
                <color key="+">#4fe0a8</color>
                <color key="@">#fff6e0</color>
                <color key="-">#171327</color>
              </palette>
            </bitmap>
          </grid>
        </sprite>
        <position><y>aliens.top + moths.height + gap</y></position>
      </member>
      <member name="beetles">
        <sprite name="up">
          <grid>
            <columns>columns</columns>
            <rows>2</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>..+.......+..</row>
              <row>..+.......+..</row>
              <row>...#######...</row>
              <row>+.#ooo#ooo#.+</row>
              <row>.+#o@o#o@o#+.</row>
              <row>..#ooo#ooo#..</row>
              <row>++#oo###oo#++</row>
              <row>..##@#-#@##..</row>
              <row>.+.#######.+.</row>
              <row>+...+...+...+</row>
              <scale>pixel</scale>
              <palette>
                <color key="#">#ff5a1f</color>
                <color key="o">#ffb347</color>
                <color key="+">#b8452a</color>
                <color key="@">#fff6e0</color>
                <color key="-">#171327</color>
              </palette>
            </bitmap>
          </grid>
        </sprite>
        <sprite name="down">
          <grid>
            <columns>columns</columns>
            <rows>2</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>....+...+....</row>
              <row>...+.....+...</row>
              <row>...#######...</row>
              <row>..#ooo#ooo#..</row>
              <row>++#o@o#o@o#++</row>
              <row>..#ooo#ooo#..</row>
              <row>.+#oo###oo#+.</row>
              <row>+.##@#-#@##.+</row>
              <row>..+#######+..</row>
              <row>..+..+.+..+..</row>
              <scale>pixel</scale>
              <palette>
                <color key="#">#ff5a1f</color>
                <color key="o">#ffb347</color>
                <color key="+">#b8452a</color>
                <color key="@">#fff6e0</color>
                <color key="-">#171327</color>
              </palette>
            </bitmap>
          </grid>
        </sprite>
        <position><y>aliens.top + 3 * (moths.height + gap)</y></position>
      </member>
    </group>

    <!-- Unseen probes rise again and again. The first alien that one meets, the lowest of its column, drops a bomb. -->
    <group name="probes">
      <sprite><rectangle><width>12</width><height>2</height><color>#00000000</color></rectangle></sprite>
      <position><x><random min="0" max="800" /></x><y>window.bottom</y></position>
      <velocity><x><random min="1" max="3" /></x><y><random min="-8" max="-5" /></y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision edge="top"><move direction="down">window.bottom</move></collision>
        <collision object="aliens"><move direction="down">window.bottom</move></collision>
      </collisions>
      <member />
      <member />
    </group>

    <group name="bombs" class="projectile">
      <sprite name="left">
        <bitmap>
          <row>.o.</row>
          <row>o#.</row>
          <row>.#o</row>
          <row>o#.</row>
          <row>#@#</row>
          <row>.#.</row>
          <scale>pixel</scale>
          <palette>
            <color key="#">#ff5a1f</color>
            <color key="o">#ffb347</color>
            <color key="@">#fff6e0</color>
          </palette>
        </bitmap>
      </sprite>
      <sprite name="right">
        <bitmap>
          <row>.o.</row>
          <row>.#o</row>
          <row>o#.</row>
          <row>.#o</row>
          <row>#@#</row>
          <row>.#.</row>
          <scale>pixel</scale>
          <palette>
            <color key="#">#ff5a1f</color>
            <color key="o">#ffb347</color>
            <color key="@">#fff6e0</color>
          </palette>
        </bitmap>
      </sprite>
      <animation>
        <interval>0.1</interval>
        <frame sprite="left" />
        <frame sprite="right" />
      </animation>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y><random min="3" max="4" /></y></velocity>
      <collisions>
        <enabled>false</enabled>
        <collision object="ground"><die /></collision>
        <collision object="shields"><die /></collision>
        <collision object="player"><die /></collision>
      </collisions>
      <member />
      <member />
      <member />
      <member />
    </group>

    <!-- Each time that it turns, it starts a bullet pattern, which it carries along. -->
    <object name="saucer">
      <sprite name="odd">
        <bitmap>
          <row>.......ooooo.......</row>
          <row>.....oo@ooo@oo.....</row>
          <row>....oo@ooooo@oo....</row>
          <row>.#################.</row>
          <row>#+#-#+#-#+#-#+#-#+#</row>
          <row>.#################.</row>
          <row>...##...###...##...</row>
          <scale>pixel</scale>
          <palette>
            <color key="#">#8a3dff</color>
            <color key="o">#c9a2ff</color>
            <color key="@">#ffffff</color>
            <color key="+">#ffe37a</color>
            <color key="-">#3a1d78</color>
          </palette>
        </bitmap>
      </sprite>
      <sprite name="even">
        <bitmap>
          <row>.......ooooo.......</row>
          <row>.....oo@ooo@oo.....</row>
          <row>....oo@ooooo@oo....</row>
          <row>.#################.</row>
          <row>#-#+#-#+#-#+#-#+#-#</row>
          <row>.#################.</row>
          <row>...##...###...##...</row>
          <scale>pixel</scale>
          <palette>
            <color key="#">#8a3dff</color>
            <color key="o">#c9a2ff</color>
            <color key="@">#ffffff</color>
            <color key="+">#ffe37a</color>
            <color key="-">#3a1d78</color>
          </palette>
        </bitmap>
      </sprite>
      <animation>
        <interval>0.15</interval>
        <frame sprite="odd" />
        <frame sprite="even" />
      </animation>
      <position><x>window.width.center</x><y>58</y></position>
      <velocity><x>-2</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /><fire pattern="invaders/effects.strafe" /></collision>
        <collision object="shots"><die /><inc variable="player.score">200</inc><fire pattern="invaders/effects.burst" /></collision>
      </collisions>
    </object>

    <group name="shots" class="projectile">
      <sprite><rectangle><width>3</width><height>18</height><color>#bfefff</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-12</y></velocity>
      <collisions>
        <enabled>false</enabled>
        <collision edge="top"><die /></collision>
        <collision object="shields"><die /></collision>
        <collision object="saucer"><die /></collision>
        <collision object="moths"><die /><inc variable="player.score">30</inc></collision>
        <collision object="jellies"><die /><inc variable="player.score">20</inc></collision>
        <collision object="beetles"><die /><inc variable="player.score">10</inc></collision>
      </collisions>
      <member />
      <member />
    </group>

    <object name="player">
      <sprite name="whole">
        <bitmap>
          <row>.......@.......</row>
          <row>.......o.......</row>
          <row>......ooo......</row>
          <row>......o@o......</row>
          <row>..+..#o@o#..+..</row>
          <row>..#.##ooo##.#..</row>
          <row>.####ooooo####.</row>
          <row>###o##o#o##o###</row>
          <row>##.#########.##</row>
          <row>#...+.+.+.+...#</row>
          <scale>pixel</scale>
          <palette>
            <color key="#">#2a7bff</color>
            <color key="o">#7fd8ff</color>
            <color key="@">#f0fcff</color>
            <color key="+">#ffc247</color>
          </palette>
        </bitmap>
      </sprite>
      <sprite name="struck">
        <bitmap>
          <row>.......@.......</row>
          <row>.......o.......</row>
          <row>......ooo......</row>
          <row>......o@o......</row>
          <row>..+..#o@o#..+..</row>
          <row>..#.##ooo##.#..</row>
          <row>.####ooooo####.</row>
          <row>###o##o#o##o###</row>
          <row>##.#########.##</row>
          <row>#...+.+.+.+...#</row>
          <scale>pixel</scale>
          <palette>
            <color key="#">#ff2f7e</color>
            <color key="o">#ff9cc2</color>
            <color key="@">#ffffff</color>
            <color key="+">#ffffff</color>
          </palette>
        </bitmap>
      </sprite>
      <animation name="ready"><frame sprite="whole" /></animation>
      <animation name="hurt">
        <interval>0.12</interval>
        <loop>false</loop>
        <frame sprite="struck" />
        <frame sprite="whole" />
        <frame sprite="struck" />
        <frame sprite="whole" />
        <frame sprite="struck" />
        <frame sprite="whole" />
      </animation>
      <position><x>window.width.center - player.width / 2</x><y>ground.top - player.height - 6</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="horizontal"><stick /></collision>
        <collision object="bombs"><dec variable="player.lives" /><play animation="hurt" /><fire pattern="invaders/effects.hurt" /></collision>
        <collision class="bullet"><dec variable="player.lives" /><play animation="hurt" /><fire pattern="invaders/effects.hurt" /></collision>
        <collision object="aliens"><inc variable="ground.landings" /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">step</move></action>
        <action name="right"><move direction="right">step</move></action>
        <action name="fire"><fire object="shots" /><fire pattern="invaders/effects.muzzle" /></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
        <variable name="lives">4</variable>
      </variables>
    </object>

    <group name="figures">
      <position><y>14</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member name="scoreLabel">
        <sprite><text><content>SCORE</content><size>24</size><color>#9a93ae</color></text></sprite>
        <position><x>20</x></position>
      </member>
      <member>
        <sprite><text><number>player.score</number><size>24</size><color>#ffc247</color></text></sprite>
        <position><x>32 + scoreLabel.width</x></position>
      </member>
      <member name="livesLabel">
        <sprite><text><content>SHIPS</content><size>24</size><color>#9a93ae</color></text></sprite>
        <position><x>window.right - 32 - lives.width - livesLabel.width</x></position>
      </member>
      <member name="lives">
        <sprite><text><number>player.lives</number><size>24</size><color>#5fc4ff</color></text></sprite>
        <position><x>window.right - 20 - lives.width</x></position>
      </member>
    </group>

    <object name="won">
      <sprite><text><content>The city stands</content><size>40</size><color>#ffc247</color></text></sprite>
      <position><x>window.width.center - won.width / 2</x><y>310</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>

    <object name="lost">
      <sprite><text><content>The city falls</content><size>40</size><color>#ff4f8b</color></text></sprite>
      <position><x>window.width.center - lost.width / 2</x><y>310</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
  </objects>

  <states>
    <state name="playing">
      <shows>
        <show object="stars" />
        <show object="city" />
        <show object="ground" />
        <show object="shields" />
        <show object="aliens" />
        <show object="probes" />
        <show object="bombs" />
        <show object="saucer" />
        <show object="shots" />
        <show object="player" />
        <show object="figures" />
      </shows>
      <inputs>
        <input button="left"><trigger object="player" action="left" /></input>
        <input button="a"><trigger object="player" action="left" /></input>
        <input button="right"><trigger object="player" action="right" /></input>
        <input button="d"><trigger object="player" action="right" /></input>
        <input button="space"><trigger object="player" action="fire" /></input>
      </inputs>
      <conditions>
        <condition object="aliens"><remaining>0</remaining><push state="won" /></condition>
        <condition object="player" variable="lives"><atmost>0</atmost><push state="lost" /></condition>
        <condition object="ground" variable="landings"><atleast>1</atleast><push state="lost" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows>
        <show object="stars" />
        <show object="city" />
        <show object="ground" />
        <show object="shields" />
        <show object="figures" />
        <show object="won" />
        <show object="player" />
      </shows>
      <inputs>
        <input button="enter"><reset /></input>
      </inputs>
    </state>
    <state name="lost">
      <shows>
        <show object="stars" />
        <show object="city" />
        <show object="ground" />
        <show object="shields" />
        <show object="figures" />
        <show object="lost" />
      </shows>
      <inputs>
        <input button="enter"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
