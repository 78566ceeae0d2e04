# Ada hits on 8 or less and adds one challenge die to her weapon's. Opponents have 12 stress.
# The challenge die's sides score 1, 2, 0, 0, 1 + effect, 1 + effect.
rulebook: ..
given:
  ada: {is: officer, fitness: 11}
  rax: {is: enemy, fitness: 12}
scenarios:
  An unarmed strike has one die and knocks down on an effect:
    given: {ada: {holds: [unarmed_strike], beside: [rax]}}
    steps:
      - {do: ada attack rax, dice: [5, 15, 15, 15, 1, 2], expect: [rax.stress == 9, not rax.prone]}
      - {do: ada attack rax, dice: [5, 15, 15, 15, 5, 3], expect: [rax.stress == 8, rax.prone]}
  Killing with a non-lethal weapon is harder by 1:
    given: {ada: {holds: [unarmed_strike], beside: [rax]}}
    steps:
      - {do: ada attack rax unarmed_strike yes, dice: [5, 15, 15, 15], says: ada scores 1 and needs 2}
  A knife has one die and is vicious 1:
    given: {ada: {holds: [knife], beside: [rax]}}
    steps:
      - {do: ada attack rax knife yes, dice: [5, 15, 15, 15, 5, 6], expect: [rax.stress == 8]}
  Sparing someone with a deadly weapon is harder by 1:
    given: {ada: {holds: [knife], beside: [rax]}}
    steps:
      - {do: ada attack rax knife no, dice: [5, 15, 15, 15], says: ada scores 1 and needs 2}
  A club has two dice and knocks down:
    given: {ada: {holds: [club], beside: [rax]}}
    steps:
      - {do: ada attack rax, dice: [5, 15, 15, 15, 1, 2, 5], expect: [rax.stress == 8, rax.prone]}
  An opponent stays up by spending threat equal to the effects:
    given: {ada: {holds: [club], beside: [rax]}, table: {threat: 3}}
    steps:
      - do: ada attack rax
        dice: [5, 15, 15, 15, 5, 5, 3]
        answers: {keep_footing: yes}
        expect: [not rax.prone, table.threat == 1]
      - {do: ada attack rax, dice: [5, 15, 15, 15, 5, 5, 3], answers: {keep_footing: yes}, refused: keep_footing}
  An officer stays up by adding that threat:
    given: {rax: {holds: [club], beside: [ada]}}
    steps:
      - do: rax attack ada
        dice: [5, 15, 15, 15, 5, 5]
        answers: {keep_footing: yes}
        expect: [not ada.prone, table.threat == 2]
  A type-1 phaser has two dice and can be charged:
    given: {ada: {holds: [type_1_phaser], prepared: yes}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 1, 1, 5], answers: {charge_with: vicious}, expect: [rax.stress == 8]}
  A type-2 phaser has three dice, and its effects do nothing uncharged:
    given: {ada: {holds: [type_2_phaser]}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 5, 5, 5, 5], expect: [rax.stress == 8]}
  A phaser rifle has four dice and can be charged:
    given: {ada: {holds: [phaser_rifle], prepared: yes}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 1, 1, 1, 3, 5], answers: {charge_with: vicious}, expect: [rax.stress == 7]}
  An accurate weapon rerolls every bad d20, but only after aiming:
    given: {ada: {holds: [phaser_rifle]}}
    steps:
      - {do: ada attack rax, dice: [15, 15], says: ada fails}
      - do: ada aim
      - {do: ada attack rax, dice: [15, 20, 5, 5, 1, 3, 3, 3, 3], expect: [rax.stress == 11]}
  A disruptor pistol has three dice, is vicious 1 and takes no charge:
    given: {ada: {holds: [disruptor_pistol], prepared: yes}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 5, 6, 1, 3], expect: [rax.stress == 7]}
  A quality works only for the weapon that has it:
    given: {ada: {holds: [type_2_phaser, disruptor_pistol]}}
    steps:
      - {do: ada attack rax type_2_phaser, dice: [5, 5, 5, 6, 1, 3], expect: [rax.stress == 9]}

  A charge lasts for one attack:
    given: {ada: {holds: [type_2_phaser]}}
    steps:
      - do: ada prepare
      - {do: ada attack rax, dice: [5, 5, 5, 5, 3, 3], answers: {charge_with: vicious}, expect: [rax.stress == 8]}
      - {do: ada attack rax, dice: [5, 5, 5, 5, 3, 3], expect: [rax.stress == 6]}
  Piercing 2 ignores two resistance for each effect:
    given: {ada: {holds: [type_2_phaser], prepared: yes}, rax: {resistance: 5}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 5, 5, 2, 3], answers: {charge_with: piercing}, expect: [rax.stress == 9]}
  Intense adds 1 for each effect to the price of avoiding an injury:
    given: {ada: {holds: [type_2_phaser], prepared: yes}, table: {threat: 5}}
    steps:
      - do: ada attack rax
        dice: [5, 5, 5, 5, 2, 2]
        answers: {charge_with: intense, avoid_with_momentum: yes}
        expect: [not rax.injured, table.threat == 1]
  An area shot hits friend and foe within the target's reach:
    given:
      ada: {holds: [type_2_phaser], prepared: yes}
      ben: {is: officer, beside: [rax]}
      yan: {is: enemy, fitness: 12, resistance: 1, beside: [rax]}
      zed: {is: enemy, fitness: 12}
    steps:
      - do: ada attack rax
        dice: [5, 5, 1, 2, 3, 3]
        answers: {charge_with: area}
        expect: [rax.stress == 9, ben.stress == 5, yan.stress == 10, zed.stress == 12]
  Each effect of an area shot catches one more figure in that zone:
    given:
      ada: {holds: [type_2_phaser], prepared: yes}
      far: {is: enemy, fitness: 12, zone: concourse}
      yan: {is: enemy, fitness: 12}
      zed: {is: enemy, fitness: 12}
    steps:
      - {do: ada attack rax, dice: [5, 5, 5, 2, 3, 3], answers: {charge_with: area, also_hit: [far]}, refused: also_hit}
      - do: ada attack rax
        dice: [5, 5, 5, 2, 3, 3]
        answers: {charge_with: area}
        expect: [rax.stress == 9, yan.stress == 9, zed.stress == 12, far.stress == 12]

  A hidden knife takes insight + security at difficulty 1 to find:
    given: {blade: {is: knife, in_hand: no}, rax: {holds: [blade]}}
    steps:
      - {do: ada search rax insight, dice: [15, 15], says: [insight + security at difficulty 1, ada fails]}
      - {do: ada search rax insight, dice: [5, 15], says: ada finds the}
  Reason finds a hidden type-1 phaser as well:
    given: {gun: {is: type_1_phaser, in_hand: no}, rax: {holds: [gun]}}
    steps:
      - {do: ada search rax reason, dice: [5, 15], says: [reason + security at difficulty 1, ada finds the]}
  A rifle cannot be hidden:
    given: {gun: {is: phaser_rifle, in_hand: no}, rax: {holds: [gun]}}
    steps:
      - knows: {player1: gun}
      - {do: ada search rax insight, dice: [15, 15], says: [difficulty 0, ada finds the]}
  Captain Vosk keeps her knife hidden until she draws it:
    given: {vosk: {is: captain_vosk, beside: [ada]}}
    steps:
      - {do: ada search vosk insight, dice: [5, 15], says: [difficulty 1, finds the knife]}
      - {do: vosk attack ada knife, refused: in_hand}
      - {do: vosk draw_item knife, expect: ["all(w.in_hand for w in weapons_of(vosk))"]}
  A type-1 phaser can be put away, but not a bare hand:
    given: {ilm: {is: doctor_ilm}}
    steps:
      - {do: ilm stow_item unarmed_strike, refused: gear}
      - do: ilm stow_item type_1_phaser
      - {do: ada search ilm reason, dice: [5, 15], says: [difficulty 1, finds the type-1 phaser]}
