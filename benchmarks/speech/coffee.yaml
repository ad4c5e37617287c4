# The orders of Picovoice's speech-to-intent benchmark, as a user would write them down.
kinds:
  drink:
    americano:
    cappuccino:
    coffee:
    drip coffee:
    espresso:
    house coffee:
    iced coffee: [ice coffee]
    iced mocha: [ice mocha]
    latte:
    mocha:
  roast:
    light roast: [light roasted]
    medium roast: [medium roasted]
    dark roast: [dark roasted]
  shots: [single shot, double shot, triple shot]
  size:
    small:
    medium:
    large:
    eight ounce: ["(eight|8) (ounce|oz)"]
    twelve ounce: ["(twelve|12) (ounce|oz)"]
    sixteen ounce: ["(sixteen|16) (ounce|oz)"]
    twenty ounce: ["(twenty|20) (ounce|oz)"]
  milk_amount:
    [milk, some milk, a bit of milk,
     a little bit of milk, a lot of milk, lots of milk,
     whole milk, some whole milk, a bit of whole milk,
     a little bit of whole milk, a lot of whole milk, lots of whole milk,
     skim milk, some skim milk, a bit of skim milk,
     a little bit of skim milk, a lot of skim milk, lots of skim milk,
     soy milk, some soy milk, a bit of soy milk,
     a little bit of soy milk, a lot of soy milk, lots of soy milk,
     almond milk, some almond milk, a bit of almond milk,
     a little bit of almond milk, a lot of almond milk, lots of almond milk,
     cream, some cream, a bit of cream,
     a little bit of cream, a lot of cream, lots of cream]
  sugar_amount:
    [sugar, some sugar, a bit of sugar,
     a little bit of sugar, a lot of sugar, lots of sugar,
     brown sugar, some brown sugar, a bit of brown sugar,
     a little bit of brown sugar, a lot of brown sugar, lots of brown sugar,
     sweetener, some sweetener, a bit of sweetener,
     a little bit of sweetener, a lot of sweetener, lots of sweetener]
intents:
  orderDrink:
    slots:
      coffeeDrink: {takes: drink, required: true}
      size: size
      roast: roast
      numberOfShots: shots
      milkAmount: milk_amount
      sugarAmount: sugar_amount
    examples:
      - >-
        (brew|can i get|can i have|may i have|i want|i'd like|get me|give me|make me) [a|an]
        [{size}|{roast}|{numberOfShots}] [{size}|{roast}|{numberOfShots}]
        [{size}|{roast}|{numberOfShots}] {coffeeDrink}
        [with ({milkAmount} [and {sugarAmount}]|{sugarAmount} [and {milkAmount}])]
