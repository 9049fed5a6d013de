openapi: 3.1.0
info:
  title: whichone
  version: 0.3.0
  description: 'Referring expressions as people make and understand them, in English and Dutch.


    The service keeps no state, so any replica answers any request and every request is safe to repeat. Every error
    is a problem document (RFC 9457) with a stable `code`. `/v1/info` lists the limits. A reply carries the `X-Request-ID`
    of its log line: the request''s own, if it sent one.'
  license:
    name: MIT
    identifier: MIT
security:
- {}
- key: []
paths:
  /v1/describe:
    post:
      operationId: describe
      summary: Say which one
      tags:
      - operations
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DescribeRequest'
            example:
              target:
                type: candle
                colour: grey
                size: small
              distractors:
              - type: candle
                colour: red
                size: large
              - type: candle
                colour: blue
                size: large
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DescribeReply'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
  /v1/describe/batch:
    post:
      operationId: describe_batch
      summary: Describe many scenes
      tags:
      - operations
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            example:
              requests:
              - target:
                  type: candle
                  colour: grey
                  size: small
                distractors:
                - type: candle
                  colour: red
                  size: large
                - type: candle
                  colour: blue
                  size: large
              - objects:
                - id: mug1
                  type: mug
                  colour: green
                  position:
                  - 40
                  - 100
                - id: ball
                  type: ball
                  colour: red
                  position:
                  - 120
                  - 100
                - id: mug2
                  type: mug
                  colour: green
                  position:
                  - 200
                  - 100
                - id: mug3
                  type: mug
                  colour: blue
                  position:
                  - 320
                  - 100
                target: mug1
                language: nl
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchReply'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
  /v1/label:
    post:
      operationId: label
      summary: Name every object
      tags:
      - operations
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LabelRequest'
            example:
              objects:
              - id: mug1
                type: mug
                colour: green
                position:
                - 40
                - 100
              - id: ball
                type: ball
                colour: red
                position:
                - 120
                - 100
              - id: mug2
                type: mug
                colour: green
                position:
                - 200
                - 100
              - id: mug3
                type: mug
                colour: blue
                position:
                - 320
                - 100
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LabelReply'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
  /v1/realise:
    post:
      operationId: realise
      summary: Put attributes into words
      tags:
      - operations
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RealiseRequest'
            example:
              attributes:
                type: book
                colour: red
                size: small
              definite: false
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RealiseReply'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
  /v1/narrate:
    post:
      operationId: narrate
      summary: Fill a template with references
      tags:
      - operations
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NarrateRequest'
            example:
              objects:
              - id: mug1
                type: mug
                colour: green
                position:
                - 40
                - 100
              - id: ball
                type: ball
                colour: red
                position:
                - 120
                - 100
              - id: mug2
                type: mug
                colour: green
                position:
                - 200
                - 100
              - id: mug3
                type: mug
                colour: blue
                position:
                - 320
                - 100
              template: '{ball} {ball?rolls/roll} away. {ball} hits {mug3}.'
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NarrateReply'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
  /v1/resolve:
    post:
      operationId: resolve
      summary: Find what a person means
      tags:
      - operations
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResolveRequest'
            example:
              objects:
              - id: mug1
                type: mug
                colour: green
                position:
                - 40
                - 100
              - id: ball
                type: ball
                colour: red
                position:
                - 120
                - 100
              - id: mug2
                type: mug
                colour: green
                position:
                - 200
                - 100
              - id: mug3
                type: mug
                colour: blue
                position:
                - 320
                - 100
              text: take the green mug
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResolveReply'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
  /v1/clarify:
    post:
      operationId: clarify
      summary: Rank clarifying questions
      tags:
      - operations
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClarifyRequest'
            example:
              objects:
              - id: mug1
                type: mug
                colour: green
                position:
                - 40
                - 100
              - id: ball
                type: ball
                colour: red
                position:
                - 120
                - 100
              - id: mug2
                type: mug
                colour: green
                position:
                - 200
                - 100
              - id: mug3
                type: mug
                colour: blue
                position:
                - 320
                - 100
              text: the mug
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClarifyReply'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
  /v1/inspect:
    post:
      operationId: inspect
      summary: Tell how a scene was read
      tags:
      - operations
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InspectRequest'
            example:
              objects:
              - id: mug1
                type: mug
                colour: green
                position:
                - 40
                - 100
              - id: ball
                type: ball
                colour: red
                position:
                - 120
                - 100
              - id: mug2
                type: mug
                colour: green
                position:
                - 200
                - 100
              - id: mug3
                type: mug
                colour: blue
                position:
                - 320
                - 100
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InspectReply'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
  /v1/info:
    get:
      operationId: info
      summary: Version, models, languages and limits
      tags:
      - service
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Info'
        '401':
          $ref: '#/components/responses/Error401'
  /v1/profiles:
    get:
      operationId: profiles
      summary: List the profiles
      tags:
      - service
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProfileList'
        '401':
          $ref: '#/components/responses/Error401'
  /v1/profiles/{name}:
    get:
      operationId: profile
      summary: Read a profile
      tags:
      - service
      parameters:
      - name: name
        in: path
        required: true
        example: default-en
        schema:
          type: string
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '401':
          $ref: '#/components/responses/Error401'
        '404':
          $ref: '#/components/responses/Error404'
  /health:
    get:
      operationId: health
      summary: Is the service up?
      tags:
      - service
      security: []
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /metrics:
    get:
      operationId: metrics
      summary: Prometheus metrics
      tags:
      - service
      responses:
        '200':
          description: The reply.
          content:
            text/plain:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Error401'
components:
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: Needed only where the server was started with WHICHONE_API_KEY.
  responses:
    Error400:
      description: The body is not JSON (`invalid_json`), or not whole (`bad_request`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error401:
      description: The server has a key, and the request has none or another (`unauthorized`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error404:
      description: Nothing has this name (`not_found`, `unknown_profile`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error408:
      description: The client stopped sending (`request_timeout`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error413:
      description: The body is over the limit (`body_too_large`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error422:
      description: The request is wrong (`invalid_request` and others), or asks too much (`limit_exceeded`, `too_much_work`).
        `errors` points at the fields.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error503:
      description: Too many heavy requests are waiting (`busy`). Try again after `Retry-After` seconds.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  schemas:
    AdditionParameters:
      additionalProperties: false
      description: A logistic model of what people say, with a weight for each feature of an addition; others are
        0.
      properties:
        said:
          additionalProperties:
            maximum: 100
            minimum: -100
            type: number
          description: Whether people say it where it is true.
          maxProperties: 2000
          propertyNames:
            maxLength: 200
          type: object
        found:
          additionalProperties:
            maximum: 100
            minimum: -100
            type: number
          description: 'Kept and not used: the listener gives the chance of being understood.'
          maxProperties: 2000
          propertyNames:
            maxLength: 200
          type: object
      title: AdditionParameters
      type: object
    AttributeEntry:
      additionalProperties:
        maxLength: 200
        pattern: \S
        type: string
      description: 'How to say an attribute: for each language a pattern such as "of {value}", said after the noun.'
      properties:
        kind:
          anyOf:
          - enum:
            - noun
            - name
            - party
            - category
            - flag
            - time
            - amount
            - code
            - prose
            - address
            - secret
            type: string
          - type: 'null'
          description: The kind of field, in place of the one that is inferred.
        sample:
          anyOf:
          - type: string
          - type: 'null'
          description: How a drafted vocabulary shows the wording. It changes nothing.
        class:
          anyOf:
          - enum:
            - opinion
            - size
            - state
            - age
            - shape
            - colour
            - pattern
            - origin
            - material
            - purpose
            type: string
          - type: 'null'
          description: Its values are modifiers of this class.
        measure:
          anyOf:
          - $ref: '#/components/schemas/Measure'
          - type: 'null'
          description: Its numbers are compared with these adjectives.
      title: AttributeEntry
      type: object
    AttributeWeights:
      additionalProperties: false
      description: What saying one attribute adds to a description's score.
      properties:
        said:
          maximum: 1000.0
          minimum: -1000.0
          type: number
          description: 'Default: `0`.'
        rules_out:
          description: 'Times the share of the distractors that it rules out. Default: `0`.'
          maximum: 1000.0
          minimum: -1000.0
          type: number
        rules_out_alike:
          description: 'The same among the distractors of the target''s type. Default: `0`.'
          maximum: 1000.0
          minimum: -1000.0
          type: number
        atypical:
          description: 'Times 1 for a blue banana''s colour, and -1 for a yellow one''s. Default: `0`.'
          maximum: 1000.0
          minimum: -1000.0
          type: number
      title: AttributeWeights
      type: object
    Axes:
      additionalProperties: false
      properties:
        x:
          maximum: 1000000000000000.0
          minimum: -1000000000000000.0
          type: number
        y:
          maximum: 1000000000000000.0
          minimum: -1000000000000000.0
          type: number
        z:
          anyOf:
          - maximum: 1000000000000000.0
            minimum: -1000000000000000.0
            type: number
          - type: 'null'
      required:
      - x
      - y
      title: Axes
      type: object
    Candidate:
      additionalProperties: false
      description: An object that may be meant.
      properties:
        id:
          anyOf:
          - maxLength: 200
            type: string
          - type: integer
        probability:
          maximum: 1
          minimum: 0
          type: number
      required:
      - id
      - probability
      title: Candidate
      type: object
    ContinuousParameters:
      additionalProperties: false
      properties:
        lapse:
          description: 'The share of descriptions made at random; for scoring only. Default: `0`.'
          maximum: 1
          minimum: 0
          type: number
        rationality:
          description: '0 speaks at random; high picks only the best. Default: `1`.'
          maximum: 10000.0
          minimum: 0
          type: number
        costs:
          additionalProperties:
            maximum: 10000.0
            minimum: -10000.0
            type: number
          description: The cost of saying each attribute.
          maxProperties: 1024
          propertyNames:
            maxLength: 200
          type: object
        default_cost:
          description: 'For attributes that `costs` leaves out. Default: `0`.'
          maximum: 10000.0
          minimum: -10000.0
          type: number
        max_attributes:
          anyOf:
          - maximum: 256
            minimum: 1
            type: integer
          - type: 'null'
          description: The longest phrase.
        reliability:
          additionalProperties:
            maximum: 1
            minimum: 0
            type: number
          description: How well each attribute's word fits an object that has it.
          maxProperties: 1024
          propertyNames:
            maxLength: 200
          type: object
        default_reliability:
          description: 'For attributes that `reliability` leaves out. Default: `0.9`.'
          maximum: 1
          minimum: 0
          type: number
      title: ContinuousParameters
      type: object
    Crowd:
      additionalProperties: false
      description: A reference to too many objects to give each a mention.
      properties:
        objects:
          items:
            anyOf:
            - maxLength: 200
              type: string
            - type: integer
          maxItems: 10000
          type: array
        after:
          description: The number of mentions before it. A later one outdates it.
          minimum: 0
          type: integer
      required:
      - objects
      - after
      title: Crowd
      type: object
    CueWeights:
      additionalProperties: false
      description: What each cue adds to an object's log weight.
      properties:
        likelihood:
          description: 'How likely its language model finds the text''s stems. Default: `0.9`.'
          maximum: 100
          minimum: -100
          type: number
        likeness:
          description: 'How like the text is to what this pair has called it. Default: `2.4`.'
          maximum: 100
          minimum: -100
          type: number
        associations:
          description: 'The regression on earlier dialogues. Default: `0.4`.'
          maximum: 100
          minimum: -100
          type: number
        containment:
          description: 'This pair has used every word of the text for it. Default: `1.5`.'
          maximum: 100
          minimum: -100
          type: number
        spelling:
          description: 'Runs of letters that the text shares with its words. Default: `0.4`.'
          maximum: 100
          minimum: -100
          type: number
        unmentioned:
          description: 'This pair has not spoken of it yet. Default: `0.0`.'
          maximum: 100
          minimum: -100
          type: number
        new_words:
          description: 'That, and the text has words new to the pair. Default: `3.2`.'
          maximum: 100
          minimum: -100
          type: number
        recency:
          description: 'One over the number of mentions since its last. Default: `0.4`.'
          maximum: 100
          minimum: -100
          type: number
        rotation:
          description: 'How far this dialogue has taken its objects in turn. Default: `1.8`.'
          maximum: 100
          minimum: -100
          type: number
      title: CueWeights
      type: object
    DescribeRequest:
      additionalProperties: false
      description: Either `target` as an object with `distractors`, or `objects` with the id or ids as `target`.
      properties:
        language:
          description: 'The language spoken. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        scene_language:
          description: 'The language that the values are written in. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        keys:
          anyOf:
          - additionalProperties:
              maxLength: 200
              type: string
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Renames keys before anything else.
        only:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: The attributes that may be spoken.
        never:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: Attributes that are not spoken.
        vocabulary:
          anyOf:
          - $ref: '#/components/schemas/Vocabulary'
          - type: 'null'
          description: Adds or overrides words and phrase patterns.
        profile:
          anyOf:
          - oneOf:
            - maxLength: 200
              type: string
            - $ref: '#/components/schemas/Profile'
          - type: 'null'
          description: The language's default when left out.
        speaker:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Who says "I". By default the agent in what is said, the viewer in what is heard.
        noun:
          anyOf:
          - maxLength: 200
            pattern: \S
            type: string
          - type: 'null'
          description: 'What to call objects that have no noun: "flight".'
        now:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: The present, for words such as tomorrow. No clock is read.
        absent:
          description: '`unknown` reads absent keys and list items as null. Default: `"lacks"`.'
          enum:
          - lacks
          - unknown
          type: string
        frame:
          anyOf:
          - enum:
            - image
            - ros
            - unity
            - godot
            - threejs
            - gltf
            - unreal
            - blender
            type: string
          - type: 'null'
          description: '`image` for 2-D positions; 3-D positions need one.'
        viewer:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/Viewer'
            - anyOf:
              - maxLength: 200
                type: string
              - type: integer
          - type: 'null'
          description: 'The person: a pose, or an object''s id.'
        agent:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/Viewer'
            - anyOf:
              - maxLength: 200
                type: string
              - type: integer
          - type: 'null'
          description: The robot or character that the service speaks for.
        model:
          enum:
          - pro
          - ia
          - ia-nondeterministic
          - ia-modified
          - ia-modified-eager
          - greedy
          - full-brevity
          - rsa
          - rsa-continuous
          - rsa-mirage
          - learned
          type: string
          description: 'Default: `"pro"`.'
        parameters:
          anyOf:
          - additionalProperties: true
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Replaces keys of the model's block in the profile.
        target:
          oneOf:
          - additionalProperties: true
            description: A flat object. Every key is an attribute (a string, boolean, list of strings, number, scores
              or null) except name, aliases, proper_name, id, relations, position, extent, half_extent, pivot, facing,
              box, salience, focus, confidence.
            examples:
            - colour: red
              id: mug1
              position:
              - 120
              - 80
              type: mug
            type: object
          - anyOf:
            - maxLength: 200
              type: string
            - type: integer
          - items:
              anyOf:
              - maxLength: 200
                type: string
              - type: integer
            maxItems: 10000
            minItems: 1
            type: array
        distractors:
          anyOf:
          - items:
              additionalProperties: true
              description: A flat object. Every key is an attribute (a string, boolean, list of strings, number,
                scores or null) except name, aliases, proper_name, id, relations, position, extent, half_extent,
                pivot, facing, box, salience, focus, confidence.
              examples:
              - colour: red
                id: mug1
                position:
                - 120
                - 80
                type: mug
              type: object
            maxItems: 9999
            type: array
          - type: 'null'
        objects:
          anyOf:
          - items:
              additionalProperties: true
              description: A flat object. Every key is an attribute (a string, boolean, list of strings, number,
                scores or null) except name, aliases, proper_name, id, relations, position, extent, half_extent,
                pivot, facing, box, salience, focus, confidence.
              examples:
              - colour: red
                id: mug1
                position:
                - 120
                - 80
                type: mug
              type: object
            maxItems: 10000
            minItems: 1
            type: array
          - type: 'null'
        top:
          description: 'This many descriptions, most probable first. Default: `5`.'
          maximum: 10000
          minimum: 1
          type: integer
        samples:
          anyOf:
          - maximum: 10000
            minimum: 1
            type: integer
          - type: 'null'
          description: This many draws instead.
        seed:
          anyOf:
          - exclusiveMaximum: 18446744073709551616
            minimum: 0
            type: integer
          - type: 'null'
          description: Repeats the draws on any replica.
        always:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: Attributes added to every description.
        allow_ambiguous:
          description: 'Gives the model as published, ambiguous sets included. Default: `false`.'
          type: boolean
        dialogue:
          anyOf:
          - $ref: '#/components/schemas/Dialogue'
          - type: 'null'
          description: Prefers the words that this pair has settled on.
      required:
      - target
      title: DescribeRequest
      type: object
    Dialogue:
      additionalProperties: false
      description: The whole memory of a conversation. Send it back with the next request.
      properties:
        format:
          const: 1
          type: integer
          description: 'Default: `1`.'
        mentions:
          items:
            $ref: '#/components/schemas/Mention'
          maxItems: 2000
          type: array
        open:
          $ref: '#/components/schemas/OpenReference'
        last:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
          description: The command that has just ended, which "no, the shelf" corrects.
        crowd:
          anyOf:
          - $ref: '#/components/schemas/Crowd'
          - type: 'null'
          description: The last reference if it was to more than 20 objects, for "them".
        excluding:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Set after an exception, which "and the saw" may add to.
        missed:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Set after a noun that fitted nothing, since "it" may now stand for that.
      title: Dialogue
      type: object
    EagerParameters:
      additionalProperties: false
      properties:
        lapse:
          description: 'The share of descriptions made at random; for scoring only. Default: `0`.'
          maximum: 1
          minimum: 0
          type: number
        preferences:
          additionalProperties:
            maximum: 1000000000000.0
            minimum: 1.0e-12
            type: number
          description: How much each attribute is liked. Only the ratios matter.
          maxProperties: 1024
          propertyNames:
            maxLength: 200
          type: object
        default_preference:
          description: 'For attributes that no profile names. Default: `1`.'
          maximum: 1000000000000.0
          minimum: 1.0e-12
          type: number
        eagerness:
          description: 'Added to the chance of saying more than is needed. Given alone, it sets both. Default: `0`.'
          maximum: 1
          minimum: -1
          type: number
        eagerness_with_type:
          description: 'The same where the noun rules something out. Default: `0`.'
          maximum: 1
          minimum: -1
          type: number
      title: EagerParameters
      type: object
    LearnedParameters:
      additionalProperties: false
      properties:
        lapse:
          description: 'The share of descriptions made at random; for scoring only. Default: `0`.'
          maximum: 1
          minimum: 0
          type: number
        styles:
          items:
            $ref: '#/components/schemas/Style'
          maxItems: 8
          minItems: 1
          type: array
      title: LearnedParameters
      type: object
    ListenerParameters:
      additionalProperties: false
      description: What the listener expects of a speaker. Only `meanings` is fitted; the rest is judged.
      properties:
        match:
          description: 'The chance that a speaker believes what is true. Default: `0.9`.'
          maximum: 1
          minimum: 0
          type: number
        unknown:
          description: 'The same where the value is null, or the word is narrower than the value. Default: `0.5`.'
          maximum: 1
          minimum: 0
          type: number
        same_kind:
          description: 'The same for a noun of the same kind as the true one. Default: `0.04`.'
          maximum: 1
          minimum: 0
          type: number
        mismatch:
          description: 'The same for anything else that is false. Default: `0.01`.'
          maximum: 1
          minimum: 0
          type: number
        mismatch_by_attribute:
          additionalProperties:
            maximum: 1
            minimum: 0
            type: number
          description: Replaces `mismatch` for an attribute; `type` is the noun.
          maxProperties: 1024
          propertyNames:
            maxLength: 200
          type: object
        confusions:
          additionalProperties:
            additionalProperties:
              maximum: 1
              minimum: 0
              type: number
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          description: For a true value, the chance that a speaker believes each other word of it.
          maxProperties: 256
          propertyNames:
            maxLength: 200
          type: object
        hedge:
          description: 'How much of its force a property keeps after "probably". Default: `0.65`.'
          maximum: 1
          minimum: 0
          type: number
        insistence:
          description: 'The same after "definitely". Default: `2`.'
          maximum: 100
          minimum: 1
          type: number
        focus:
          description: 'The `focus` of an object that has none. Default: `0.9`.'
          maximum: 1
          minimum: 0
          type: number
        outside_focus:
          description: 'The same where other objects are in focus. Default: `0.1`.'
          maximum: 1
          minimum: 0
          type: number
        resolved_above:
          maximum: 1
          minimum: 0
          type: number
          description: 'Default: `0.9`.'
        clear_lead:
          description: 'An `uncertain` leader''s ratio to the runner-up. Default: `2`.'
          maximum: 1000000.0
          minimum: 1
          type: number
        settled_entropy:
          description: 'A question that leaves less is good enough. Default: `0.3`.'
          maximum: 20
          minimum: 0
          type: number
        pointing_error:
          description: 'How far a ray is usually off, in degrees. Default: `10`.'
          maximum: 180
          minimum: 0.1
          type: number
        click_error:
          description: 'The same for a click, as a share of the scene. Default: `0.02`.'
          maximum: 1
          minimum: 1.0e-06
          type: number
        meanings:
          additionalProperties:
            additionalProperties:
              maximum: 20
              minimum: -20
              type: number
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          description: For each graded meaning, such as `next to`, the weight of each feature.
          maxProperties: 256
          propertyNames:
            maxLength: 200
          type: object
        keep_to_pact:
          description: 'How often `describe` reuses the pair''s own words. Default: `0.9`.'
          maximum: 1
          minimum: 0
          type: number
      title: ListenerParameters
      type: object
    Measure:
      additionalProperties: false
      properties:
        more:
          description: 'The adjective for a high number: "fast".'
          maxLength: 200
          pattern: \S
          type: string
        less:
          description: 'The adjective for a low number: "slow".'
          maxLength: 200
          pattern: \S
          type: string
      required:
      - more
      - less
      title: Measure
      type: object
    Mention:
      additionalProperties: false
      description: The words by which an object was spoken of.
      properties:
        object:
          anyOf:
          - maxLength: 200
            type: string
          - type: integer
        text:
          maxLength: 1000
          type: string
        joined:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether it was named together with the one before, so that "them" is both. By default, only
            if their words are the same.
      required:
      - object
      - text
      title: Mention
      type: object
    MirageParameters:
      additionalProperties: false
      properties:
        lapse:
          description: 'The share of descriptions made at random; for scoring only. Default: `0`.'
          maximum: 1
          minimum: 0
          type: number
        rationality:
          description: '0 speaks at random; high picks only the best. Default: `1`.'
          maximum: 10000.0
          minimum: 0
          type: number
        costs:
          additionalProperties:
            maximum: 10000.0
            minimum: -10000.0
            type: number
          description: The cost of saying each attribute.
          maxProperties: 1024
          propertyNames:
            maxLength: 200
          type: object
        default_cost:
          description: 'For attributes that `costs` leaves out. Default: `0`.'
          maximum: 10000.0
          minimum: -10000.0
          type: number
        max_attributes:
          anyOf:
          - maximum: 256
            minimum: 1
            type: integer
          - type: 'null'
          description: The longest phrase.
        mirage_mass:
          description: 'The belief in objects that were overlooked. Default: `0`.'
          exclusiveMaximum: 1
          minimum: 0
          type: number
      title: MirageParameters
      type: object
    MixtureParameters:
      additionalProperties: false
      description: The published model (Hough and others 2024), with its authors' values.
      properties:
        pact_smoothing:
          description: 'Added to each word''s count in the pact. Default: `0.1`.'
          maximum: 1000000.0
          minimum: 1.0e-06
          type: number
        experience_smoothing:
          description: 'Added to each word''s count in the experience. Default: `0.9`.'
          maximum: 1000000.0
          minimum: 1.0e-06
          type: number
        pact_weight:
          description: 'The share of a settled pact in the mixture. Default: `0.1`.'
          maximum: 1
          minimum: 0
          type: number
        stable:
          description: 'The mentions that settle a pact. Default: `6`.'
          maximum: 2000
          minimum: 1
          type: integer
      title: MixtureParameters
      type: object
    Models:
      additionalProperties: false
      description: A block of parameters for each model. What is left out comes from the default profile.
      properties:
        pro:
          anyOf:
          - $ref: '#/components/schemas/ProParameters'
          - type: 'null'
          description: For `pro`.
        ia:
          anyOf:
          - $ref: '#/components/schemas/PreferenceParameters'
          - type: 'null'
          description: For `ia`.
        ia-nondeterministic:
          anyOf:
          - $ref: '#/components/schemas/PreferenceParameters'
          - type: 'null'
          description: For `ia-nondeterministic`.
        ia-modified:
          anyOf:
          - $ref: '#/components/schemas/PreferenceParameters'
          - type: 'null'
          description: For `ia-modified`.
        ia-modified-eager:
          anyOf:
          - $ref: '#/components/schemas/EagerParameters'
          - type: 'null'
          description: For `ia-modified-eager`.
        greedy:
          anyOf:
          - $ref: '#/components/schemas/PreferenceParameters'
          - type: 'null'
          description: For `greedy`.
        full-brevity:
          anyOf:
          - $ref: '#/components/schemas/PreferenceParameters'
          - type: 'null'
          description: For `full-brevity`.
        rsa:
          anyOf:
          - $ref: '#/components/schemas/RsaParameters'
          - type: 'null'
          description: For `rsa`.
        rsa-continuous:
          anyOf:
          - $ref: '#/components/schemas/ContinuousParameters'
          - type: 'null'
          description: For `rsa-continuous`.
        rsa-mirage:
          anyOf:
          - $ref: '#/components/schemas/MirageParameters'
          - type: 'null'
          description: For `rsa-mirage`.
        learned:
          anyOf:
          - $ref: '#/components/schemas/LearnedParameters'
          - type: 'null'
          description: For `learned`.
        additions:
          anyOf:
          - $ref: '#/components/schemas/AdditionParameters'
          - type: 'null'
          description: For `additions`.
        listener:
          anyOf:
          - $ref: '#/components/schemas/ListenerParameters'
          - type: 'null'
          description: For `listener`.
        pact:
          anyOf:
          - $ref: '#/components/schemas/PactParameters'
          - type: 'null'
          description: For `pact`.
      title: Models
      type: object
    OpenReference:
      additionalProperties: false
      description: The request that a question is pending for. Empty when there is none.
      properties:
        text:
          anyOf:
          - maxLength: 1000
            type: string
          - type: 'null'
          description: The words of the request.
        settled:
          anyOf:
          - items:
              items:
                anyOf:
                - maxLength: 200
                  type: string
                - type: integer
              type: array
            maxItems: 1000
            type: array
          - type: 'null'
          description: The referents of each phrase; none for a phrase that is not settled.
        quantities:
          anyOf:
          - items:
              anyOf:
              - exclusiveMinimum: 0
                type: integer
              - type: 'null'
            maxItems: 1000
            type: array
          - type: 'null'
          description: For each of those phrases, how many of a stack are meant.
        condition:
          anyOf:
          - maxLength: 1000
            type: string
          - type: 'null'
          description: 'A condition that an answer added: "yes, if Tom comes".'
        place:
          anyOf:
          - minimum: 0
            type: integer
          - type: 'null'
          description: The phrase that is asked about. By default, the one after `settled`.
        wordings:
          anyOf:
          - items:
              maxLength: 1000
              type: string
            maxItems: 20
            type: array
          - type: 'null'
          description: 'Set while `text` itself is being confirmed: what to try next if it is denied.'
        answers:
          anyOf:
          - items:
              maxLength: 1000
              type: string
            maxItems: 200
            type: array
          - type: 'null'
          description: Descriptions given since.
        candidates:
          anyOf:
          - items:
              $ref: '#/components/schemas/Candidate'
            maxItems: 10000
            type: array
          - type: 'null'
          description: What those words could mean; 0 for those ruled out since.
        question:
          anyOf:
          - $ref: '#/components/schemas/PendingQuestion'
          - type: 'null'
          description: How to read a yes or a no.
        asked:
          anyOf:
          - items:
              maxLength: 1000
              type: string
            maxItems: 200
            type: array
          - type: 'null'
          description: The questions so far, the pending one last.
        terse:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Set once the speaker has answered with a bare "no".
      title: OpenReference
      type: object
    PactParameters:
      additionalProperties: false
      description: How a pair's earlier words weigh on a new mention.
      properties:
        method:
          description: '`mixture` is the published model. Default: `"cues"`.'
          enum:
          - cues
          - mixture
          type: string
        weights:
          $ref: '#/components/schemas/CueWeights'
          description: For `cues`.
        mixture:
          $ref: '#/components/schemas/MixtureParameters'
          description: For `mixture`.
        experience:
          additionalProperties:
            additionalProperties:
              maximum: 1000000000.0
              minimum: 1.0e-06
              type: number
            propertyNames:
              maxLength: 200
            type: object
          description: For each object's id, how much earlier pairs used each word.
          propertyNames:
            maxLength: 200
          type: object
        associations:
          additionalProperties:
            additionalProperties:
              maximum: 100
              minimum: -100
              type: number
            propertyNames:
              maxLength: 200
            type: object
          description: For each run of letters, how far it speaks for each object's id.
          propertyNames:
            maxLength: 200
          type: object
      title: PactParameters
      type: object
    PendingQuestion:
      additionalProperties: false
      description: The question that was asked last, as far as its answer needs it.
      properties:
        kind:
          enum:
          - confirm
          - property
          - value
          - choice
          - open
          - quantity
          type: string
        about:
          description: The objects that "yes" keeps and "no" drops; for a choice, its options in order.
          items:
            anyOf:
            - maxLength: 200
              type: string
            - type: integer
          maxItems: 10000
          type: array
        either_way:
          anyOf:
          - items:
              anyOf:
              - maxLength: 200
                type: string
              - type: integer
            maxItems: 10000
            type: array
          - type: 'null'
          description: Objects that both answers keep, as their value is unknown.
      required:
      - kind
      title: PendingQuestion
      type: object
    PreferenceParameters:
      additionalProperties: false
      properties:
        lapse:
          description: 'The share of descriptions made at random; for scoring only. Default: `0`.'
          maximum: 1
          minimum: 0
          type: number
        preferences:
          additionalProperties:
            maximum: 1000000000000.0
            minimum: 1.0e-12
            type: number
          description: How much each attribute is liked. Only the ratios matter.
          maxProperties: 1024
          propertyNames:
            maxLength: 200
          type: object
        default_preference:
          description: 'For attributes that no profile names. Default: `1`.'
          maximum: 1000000000000.0
          minimum: 1.0e-12
          type: number
      title: PreferenceParameters
      type: object
    ProParameters:
      additionalProperties: false
      properties:
        lapse:
          description: 'The share of descriptions made at random; for scoring only. Default: `0`.'
          maximum: 1
          minimum: 0
          type: number
        preferences:
          additionalProperties:
            maximum: 1000000000000.0
            minimum: 1.0e-12
            type: number
          description: How much each attribute is liked. Only the ratios matter.
          maxProperties: 1024
          propertyNames:
            maxLength: 200
          type: object
        default_preference:
          description: 'For attributes that no profile names. Default: `1`.'
          maximum: 1000000000000.0
          minimum: 1.0e-12
          type: number
        eagerness:
          description: 'Added to the chance of saying more than is needed. Given alone, it sets both. Default: `0`.'
          maximum: 1
          minimum: -1
          type: number
        eagerness_with_type:
          description: 'The same where the noun rules something out. Default: `0`.'
          maximum: 1
          minimum: -1
          type: number
        max_modifiers:
          description: 'Among four or more properties, unless more are needed. Default: `3`.'
          maximum: 256
          minimum: 1
          type: integer
        surplus:
          description: 'Among as many, the factor for each needless modifier after the first. Default: `0.35`.'
          maximum: 1
          minimum: 1.0e-06
          type: number
      title: ProParameters
      type: object
    Profile:
      additionalProperties: false
      description: The parameters of the models for one kind of speaker, and perhaps words of its own.
      properties:
        format:
          const: 1
          type: integer
          description: 'Default: `1`.'
        name:
          maxLength: 200
          minLength: 1
          type: string
          description: 'Default: `"inline"`.'
        description:
          maxLength: 1000
          type: string
          description: 'Default: `""`.'
        fitted_on:
          additionalProperties: true
          description: Where the parameters come from. No model reads it.
          type: object
        models:
          $ref: '#/components/schemas/Models'
        vocabulary:
          anyOf:
          - $ref: '#/components/schemas/Vocabulary'
          - type: 'null'
          description: Adds or overrides words and phrase patterns.
      title: Profile
      type: object
    Progress:
      additionalProperties: false
      description: A request, with what has been settled of it. Its phrases are counted through all its steps.
      properties:
        text:
          anyOf:
          - maxLength: 1000
            type: string
          - type: 'null'
          description: The words of the request.
        settled:
          anyOf:
          - items:
              items:
                anyOf:
                - maxLength: 200
                  type: string
                - type: integer
              type: array
            maxItems: 1000
            type: array
          - type: 'null'
          description: The referents of each phrase; none for a phrase that is not settled.
        quantities:
          anyOf:
          - items:
              anyOf:
              - exclusiveMinimum: 0
                type: integer
              - type: 'null'
            maxItems: 1000
            type: array
          - type: 'null'
          description: For each of those phrases, how many of a stack are meant.
        condition:
          anyOf:
          - maxLength: 1000
            type: string
          - type: 'null'
          description: 'A condition that an answer added: "yes, if Tom comes".'
      title: Progress
      type: object
    RsaParameters:
      additionalProperties: false
      properties:
        lapse:
          description: 'The share of descriptions made at random; for scoring only. Default: `0`.'
          maximum: 1
          minimum: 0
          type: number
        rationality:
          description: '0 speaks at random; high picks only the best. Default: `1`.'
          maximum: 10000.0
          minimum: 0
          type: number
        costs:
          additionalProperties:
            maximum: 10000.0
            minimum: -10000.0
            type: number
          description: The cost of saying each attribute.
          maxProperties: 1024
          propertyNames:
            maxLength: 200
          type: object
        default_cost:
          description: 'For attributes that `costs` leaves out. Default: `0`.'
          maximum: 10000.0
          minimum: -10000.0
          type: number
        max_attributes:
          anyOf:
          - maximum: 256
            minimum: 1
            type: integer
          - type: 'null'
          description: The longest phrase.
      title: RsaParameters
      type: object
    Style:
      additionalProperties: false
      description: 'One way of speaking: the chance of a description is in proportion to exp(score).'
      properties:
        share:
          description: 'How common it is. Only the ratios matter. Default: `1`.'
          maximum: 1000000000000.0
          minimum: 1.0e-12
          type: number
        attributes:
          additionalProperties:
            $ref: '#/components/schemas/AttributeWeights'
          maxProperties: 1024
          propertyNames:
            maxLength: 200
          type: object
        default_attribute:
          $ref: '#/components/schemas/AttributeWeights'
          description: For attributes that are not named.
        distinguishing:
          description: 'Where the description singles the target out. Default: `0`.'
          maximum: 1000.0
          minimum: -1000.0
          type: number
        minimal:
          description: 'Where it does so with nothing to spare. Default: `0`.'
          maximum: 1000.0
          minimum: -1000.0
          type: number
        informative:
          description: 'Times minus the logarithm of the number of objects it fits. Default: `0`.'
          maximum: 1000.0
          minimum: -1000.0
          type: number
      title: Style
      type: object
    Translation:
      additionalProperties: false
      properties:
        word:
          anyOf:
          - maxLength: 200
            pattern: \S
            type: string
          - type: 'null'
          description: The word in this language; for an adjective, uninflected.
        gender:
          anyOf:
          - enum:
            - de
            - het
            type: string
          - type: 'null'
          description: Worked out from the word when left out.
        plural:
          anyOf:
          - maxLength: 200
            pattern: \S
            type: string
          - type: 'null'
          description: Worked out from the word when left out.
        counting:
          anyOf:
          - enum:
            - count
            - mass
            - pair
            - plural
            type: string
          - type: 'null'
          description: '`mass` as luggage, `pair` as scissors, `plural` as clothes.'
        synonyms:
          anyOf:
          - items:
              maxLength: 200
              pattern: \S
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: Other words for it.
      title: Translation
      type: object
    Viewer:
      additionalProperties: false
      description: Where the viewer or the agent stands, and which way they face.
      properties:
        position:
          anyOf:
          - items:
              maximum: 1000000000000000.0
              minimum: -1000000000000000.0
              type: number
            maxItems: 3
            minItems: 2
            type: array
          - $ref: '#/components/schemas/Axes'
          description: 'Default: `[0, 0, 0]`.'
        facing:
          anyOf:
          - items:
              maximum: 1000000000000000.0
              minimum: -1000000000000000.0
              type: number
            maxItems: 3
            minItems: 2
            type: array
          - $ref: '#/components/schemas/Axes'
          - type: 'null'
          description: A direction; forward in the frame when left out.
      title: Viewer
      type: object
    Vocabulary:
      additionalProperties: false
      properties:
        words:
          maxProperties: 10000
          patternProperties:
            \S:
              $ref: '#/components/schemas/WordEntry'
          propertyNames:
            maxLength: 200
          type: object
        attributes:
          maxProperties: 256
          patternProperties:
            \S:
              $ref: '#/components/schemas/AttributeEntry'
          propertyNames:
            maxLength: 200
          type: object
        heads:
          description: 'By noun and language, fields that are said in its place: "{rank} of {suit}".'
          maxProperties: 256
          patternProperties:
            \S:
              additionalProperties:
                maxLength: 200
                pattern: \S
                type: string
              propertyNames:
                enum:
                - en
                - nl
              type: object
          propertyNames:
            maxLength: 200
          type: object
        relations:
          description: For each relation and language, the words that stand before the landmark.
          maxProperties: 256
          patternProperties:
            \S:
              additionalProperties:
                maxLength: 200
                pattern: \S
                type: string
              propertyNames:
                enum:
                - en
                - nl
              type: object
          propertyNames:
            maxLength: 200
          type: object
      title: Vocabulary
      type: object
    WordEntry:
      additionalProperties:
        anyOf:
        - maxLength: 200
          pattern: \S
          type: string
        - $ref: '#/components/schemas/Translation'
      description: A word, with a field for each language that it has a translation in.
      properties:
        kind_of:
          anyOf:
          - maxLength: 200
            type: string
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: The broader words that also fit it.
        class:
          anyOf:
          - enum:
            - opinion
            - size
            - state
            - age
            - shape
            - colour
            - pattern
            - origin
            - material
            - purpose
            type: string
          - type: 'null'
          description: Makes it a modifier of this class.
        synonyms:
          anyOf:
          - items:
              maxLength: 200
              pattern: \S
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: Other words for it, in the scene's language.
      title: WordEntry
      type: object
    Alternative:
      description: One thing that a recogniser may have heard, in its own keys. Any others are ignored.
      properties:
        text:
          anyOf:
          - maxLength: 1000
            type: string
          - type: 'null'
        transcript:
          anyOf:
          - maxLength: 1000
            type: string
          - type: 'null'
          description: Another name for `text`.
        score:
          anyOf:
          - maximum: 1000000000000000.0
            minimum: -1000000000000000.0
            type: number
          - type: 'null'
          description: A probability or a logarithm of one. By rank if it is 0 or left out.
        confidence:
          anyOf:
          - maximum: 1000000000000000.0
            minimum: -1000000000000000.0
            type: number
          - type: 'null'
          description: Another name for `score`.
      title: Alternative
      type: object
    BatchReply:
      additionalProperties: false
      properties:
        results:
          items:
            anyOf:
            - $ref: '#/components/schemas/DescribeReply'
            - $ref: '#/components/schemas/Failure'
          type: array
      required:
      - results
      title: BatchReply
      type: object
    BatchRequest:
      additionalProperties: false
      properties:
        requests:
          description: Requests of `describe`. A wrong one fails on its own.
          items:
            anyOf:
            - $ref: '#/components/schemas/DescribeRequest'
            - description: Anything else gets an `error` in its place among the results.
          maxItems: 1000
          type: array
      required:
      - requests
      title: BatchRequest
      type: object
    ClarifyReply:
      additionalProperties: false
      properties:
        questions:
          items:
            $ref: '#/components/schemas/ScoredQuestion'
          type: array
        warnings:
          items:
            type: string
          type: array
      required:
      - questions
      - warnings
      title: ClarifyReply
      type: object
    ClarifyRequest:
      additionalProperties: false
      description: The request of `resolve`.
      properties:
        language:
          description: 'The language spoken. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        scene_language:
          description: 'The language that the values are written in. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        keys:
          anyOf:
          - additionalProperties:
              maxLength: 200
              type: string
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Renames keys before anything else.
        only:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: The attributes that may be spoken.
        never:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: Attributes that are not spoken.
        vocabulary:
          anyOf:
          - $ref: '#/components/schemas/Vocabulary'
          - type: 'null'
          description: Adds or overrides words and phrase patterns.
        profile:
          anyOf:
          - oneOf:
            - maxLength: 200
              type: string
            - $ref: '#/components/schemas/Profile'
          - type: 'null'
          description: The language's default when left out.
        speaker:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Who says "I". By default the agent in what is said, the viewer in what is heard.
        noun:
          anyOf:
          - maxLength: 200
            pattern: \S
            type: string
          - type: 'null'
          description: 'What to call objects that have no noun: "flight".'
        now:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: The present, for words such as tomorrow. No clock is read.
        absent:
          description: '`unknown` reads absent keys and list items as null. Default: `"lacks"`.'
          enum:
          - lacks
          - unknown
          type: string
        frame:
          anyOf:
          - enum:
            - image
            - ros
            - unity
            - godot
            - threejs
            - gltf
            - unreal
            - blender
            type: string
          - type: 'null'
          description: '`image` for 2-D positions; 3-D positions need one.'
        viewer:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/Viewer'
            - anyOf:
              - maxLength: 200
                type: string
              - type: integer
          - type: 'null'
          description: 'The person: a pose, or an object''s id.'
        agent:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/Viewer'
            - anyOf:
              - maxLength: 200
                type: string
              - type: integer
          - type: 'null'
          description: The robot or character that the service speaks for.
        model:
          description: When left out, `pro` words the questions and `pragmatic` assumes `rsa` without costs.
          enum:
          - pro
          - ia
          - ia-nondeterministic
          - ia-modified
          - ia-modified-eager
          - greedy
          - full-brevity
          - rsa
          - rsa-continuous
          - rsa-mirage
          - learned
          type: string
        parameters:
          anyOf:
          - additionalProperties: true
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Replaces keys of the model's block in the profile.
        objects:
          items:
            additionalProperties: true
            description: A flat object. Every key is an attribute (a string, boolean, list of strings, number, scores
              or null) except name, aliases, proper_name, id, relations, position, extent, half_extent, pivot, facing,
              box, salience, focus, confidence.
            examples:
            - colour: red
              id: mug1
              position:
              - 120
              - 80
              type: mug
            type: object
          maxItems: 10000
          type: array
        text:
          anyOf:
          - maxLength: 1000
            type: string
          - type: 'null'
          description: A description, a command or an answer.
        texts:
          anyOf:
          - items:
              $ref: '#/components/schemas/Alternative'
            maxItems: 20
            minItems: 1
            type: array
          - type: 'null'
          description: 'In place of `text`: a recogniser''s alternatives.'
        pointing:
          anyOf:
          - $ref: '#/components/schemas/Pointing'
          - type: 'null'
          description: Where the speaker points. With no text it is "that one".
        description:
          anyOf:
          - $ref: '#/components/schemas/GivenDescription'
          - type: 'null'
          description: 'In place of `text`: a description from `describe`, or just its attributes.'
        among:
          anyOf:
          - oneOf:
            - items:
                anyOf:
                - maxLength: 200
                  type: string
                - type: integer
              maxItems: 10000
              minItems: 1
              type: array
            - additionalProperties:
                items:
                  anyOf:
                  - maxLength: 200
                    type: string
                  - type: integer
                maxItems: 10000
                minItems: 1
                type: array
              propertyNames:
                enum:
                - object
                - destination
                - source
                - recipient
                - instrument
                - topic
                - target
              type: object
          - type: 'null'
          description: The only candidates, for all roles or by role; other objects can be landmarks.
        listener:
          enum:
          - literal
          - cautious
          - pragmatic
          type: string
          description: 'Default: `"literal"`.'
        dialogue:
          anyOf:
          - $ref: '#/components/schemas/Dialogue'
          - type: 'null'
        helpful:
          description: 'Whether the speaker follows "no" with a description. Default: `true`.'
          type: boolean
        ask:
          anyOf:
          - items:
              enum:
              - confirm
              - property
              - value
              - choice
              - open
              - quantity
              type: string
            maxItems: 6
            type: array
          - type: 'null'
          description: The kinds of question to use, wherever one of them applies.
      required:
      - objects
      title: ClarifyRequest
      type: object
    Comparison:
      additionalProperties: false
      properties:
        quality:
          anyOf:
          - maxLength: 200
            type: string
          - type: 'null'
          description: An adjective; left out in "under 1000".
          examples:
          - heavy
        than:
          anyOf:
          - $ref: '#/components/schemas/Landmark'
          - type: number
        more:
          type: boolean
          description: 'Default: `true`.'
        or_equal:
          type: boolean
          description: 'Default: `false`.'
        unit:
          maxLength: 200
          type: string
          description: 'Default: `""`.'
      required:
      - than
      title: Comparison
      type: object
    DescribeReply:
      additionalProperties: false
      properties:
        model:
          type: string
        profile:
          type: string
        language:
          type: string
        exact:
          description: False where the model ran on a shortlist of the attributes.
          type: boolean
        descriptions:
          items:
            $ref: '#/components/schemas/Description'
          type: array
        remaining_probability:
          description: The probability of all that is not listed.
          type: number
        confusable_with:
          description: The objects that nothing separates from the target.
          items:
            anyOf:
            - maxLength: 200
              type: string
            - type: integer
          type: array
        seed:
          anyOf:
          - type: integer
          - type: 'null'
          description: Repeats these draws.
        warnings:
          items:
            type: string
          type: array
      required:
      - model
      - profile
      - language
      - exact
      - descriptions
      - remaining_probability
      - confusable_with
      - warnings
      title: DescribeReply
      type: object
    Description:
      additionalProperties: false
      properties:
        attributes:
          additionalProperties: true
          maxProperties: 256
          propertyNames:
            maxLength: 200
          type: object
        relations:
          anyOf:
          - items:
              $ref: '#/components/schemas/Relation'
            maxItems: 256
            type: array
          - type: 'null'
          description: Relations with landmarks.
        excludes:
          anyOf:
          - additionalProperties: true
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Attributes that it lacks, and under `relations` those that it does not stand in.
        selector:
          anyOf:
          - maxLength: 200
            type: string
          - type: 'null'
          description: Picks among the objects that fit the rest.
          examples:
          - tallest
          - second from the left
        origin:
          anyOf:
          - $ref: '#/components/schemas/Landmark'
          - type: 'null'
          description: What "nearest" and "farthest" are measured from.
        side:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Whose left or right the selector means.
        measure:
          anyOf:
          - const: height
            type: string
          - type: 'null'
          description: Says that "shortest" is about height rather than length.
        within:
          anyOf:
          - $ref: '#/components/schemas/Selection'
          - type: 'null'
          description: A selector that narrows the objects first.
        count:
          anyOf:
          - maximum: 10000
            minimum: 1
            type: integer
          - type: 'null'
          description: How many objects are meant, if several.
        view:
          anyOf:
          - $ref: '#/components/schemas/View'
          - type: 'null'
          description: From where its left, right, front and back are seen.
        plural:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Several, with no count.
        party:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: '"Me" or "you".'
        comparisons:
          anyOf:
          - items:
              $ref: '#/components/schemas/Comparison'
            maxItems: 64
            type: array
          - type: 'null'
          description: '"Heavier than the box".'
        exceptions:
          anyOf:
          - items:
              $ref: '#/components/schemas/Landmark'
            maxItems: 64
            type: array
          - type: 'null'
          description: What it is not.
        alternatives:
          anyOf:
          - items:
              $ref: '#/components/schemas/Landmark'
            maxItems: 64
            type: array
          - type: 'null'
          description: It fits at least one of these.
        labels:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 64
            type: array
          - type: 'null'
          description: Words from its name, number or place.
        pronoun:
          anyOf:
          - enum:
            - it
            - he
            - she
            - they
            - he or it
            - she or they
            - that
            - here
            type: string
          - type: 'null'
          description: As it was said.
        other:
          anyOf:
          - type: boolean
          - type: 'null'
          description: '"The other one".'
        parts:
          anyOf:
          - items:
              $ref: '#/components/schemas/Phrase'
            maxItems: 10000
            type: array
          - type: 'null'
          description: 'The phrases of a set that one phrase cannot name: "the red mug and the plate".'
        text:
          type: string
        probability:
          type: number
        distinguishing:
          description: True of the target and of nothing else in the scene.
          type: boolean
        overspecified:
          description: Would still distinguish with a property less.
          type: boolean
      required:
      - text
      - probability
      - distinguishing
      - overspecified
      title: Description
      type: object
    Failure:
      additionalProperties: false
      properties:
        error:
          $ref: '#/components/schemas/Problem'
      required:
      - error
      title: Failure
      type: object
    Fault:
      additionalProperties: false
      properties:
        pointer:
          description: A JSON pointer to the part of the request that is wrong.
          type: string
        detail:
          type: string
      required:
      - pointer
      - detail
      title: Fault
      type: object
    GivenDescription:
      additionalProperties: false
      description: A description to realise or resolve. One from `describe` can be passed on whole.
      properties:
        attributes:
          additionalProperties: true
          maxProperties: 256
          propertyNames:
            maxLength: 200
          type: object
        relations:
          anyOf:
          - items:
              $ref: '#/components/schemas/Relation'
            maxItems: 256
            type: array
          - type: 'null'
          description: Relations with landmarks.
        excludes:
          anyOf:
          - additionalProperties: true
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Attributes that it lacks, and under `relations` those that it does not stand in.
        selector:
          anyOf:
          - maxLength: 200
            type: string
          - type: 'null'
          description: Picks among the objects that fit the rest.
          examples:
          - tallest
          - second from the left
        origin:
          anyOf:
          - $ref: '#/components/schemas/Landmark'
          - type: 'null'
          description: What "nearest" and "farthest" are measured from.
        side:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Whose left or right the selector means.
        measure:
          anyOf:
          - const: height
            type: string
          - type: 'null'
          description: Says that "shortest" is about height rather than length.
        within:
          anyOf:
          - $ref: '#/components/schemas/Selection'
          - type: 'null'
          description: A selector that narrows the objects first.
        count:
          anyOf:
          - maximum: 10000
            minimum: 1
            type: integer
          - type: 'null'
          description: How many objects are meant, if several.
        view:
          anyOf:
          - $ref: '#/components/schemas/View'
          - type: 'null'
          description: From where its left, right, front and back are seen.
        plural:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Several, with no count.
        party:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: '"Me" or "you".'
        comparisons:
          anyOf:
          - items:
              $ref: '#/components/schemas/Comparison'
            maxItems: 64
            type: array
          - type: 'null'
          description: '"Heavier than the box".'
        exceptions:
          anyOf:
          - items:
              $ref: '#/components/schemas/Landmark'
            maxItems: 64
            type: array
          - type: 'null'
          description: What it is not.
        alternatives:
          anyOf:
          - items:
              $ref: '#/components/schemas/Landmark'
            maxItems: 64
            type: array
          - type: 'null'
          description: It fits at least one of these.
        labels:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 64
            type: array
          - type: 'null'
          description: Words from its name, number or place.
        pronoun:
          anyOf:
          - enum:
            - it
            - he
            - she
            - they
            - he or it
            - she or they
            - that
            - here
            type: string
          - type: 'null'
          description: As it was said.
        other:
          anyOf:
          - type: boolean
          - type: 'null'
          description: '"The other one".'
        parts:
          anyOf:
          - items:
              $ref: '#/components/schemas/Phrase'
            maxItems: 10000
            type: array
          - type: 'null'
          description: 'The phrases of a set that one phrase cannot name: "the red mug and the plate".'
        text:
          anyOf:
          - type: string
          - type: 'null'
          description: Not used.
        probability:
          anyOf:
          - type: number
          - type: 'null'
          description: Not used.
        distinguishing:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Not used.
        overspecified:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Not used.
      title: GivenDescription
      type: object
    Health:
      additionalProperties: false
      properties:
        status:
          const: ok
          type: string
      required:
      - status
      title: Health
      type: object
    Info:
      additionalProperties: false
      properties:
        version:
          type: string
        models:
          description: The speakers that `model` can name.
          items:
            type: string
          type: array
        languages:
          items:
            type: string
          type: array
        limits:
          additionalProperties:
            type: integer
          description: The most that one request may hold or ask for.
          type: object
      required:
      - version
      - models
      - languages
      - limits
      title: Info
      type: object
    InspectReply:
      additionalProperties: false
      properties:
        view:
          description: Positions in 2-D are an upright picture or a level map; those in 3-D are a space.
          enum:
          - picture
          - map
          - space
          type: string
        axes:
          description: The viewer's right, up and forward in the request's x, y and z.
          items:
            items:
              type: number
            type: array
          type: array
        viewer:
          anyOf:
          - $ref: '#/components/schemas/ReadPose'
          - type: 'null'
          description: Null where nobody's place in the scene is known.
        agent:
          anyOf:
          - $ref: '#/components/schemas/ReadPose'
          - type: 'null'
        fields:
          additionalProperties:
            $ref: '#/components/schemas/ReadField'
          description: By key. Those of nested records are dotted.
          type: object
        objects:
          items:
            $ref: '#/components/schemas/ReadObject'
          type: array
        parameters:
          additionalProperties: true
          description: What `model` gets from the profile and the request, for each attribute of this scene.
          type: object
        warnings:
          items:
            type: string
          type: array
      required:
      - view
      - axes
      - viewer
      - agent
      - fields
      - objects
      - parameters
      - warnings
      title: InspectReply
      type: object
    InspectRequest:
      additionalProperties: false
      properties:
        language:
          description: 'The language spoken. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        scene_language:
          description: 'The language that the values are written in. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        keys:
          anyOf:
          - additionalProperties:
              maxLength: 200
              type: string
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Renames keys before anything else.
        only:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: The attributes that may be spoken.
        never:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: Attributes that are not spoken.
        vocabulary:
          anyOf:
          - $ref: '#/components/schemas/Vocabulary'
          - type: 'null'
          description: Adds or overrides words and phrase patterns.
        profile:
          anyOf:
          - oneOf:
            - maxLength: 200
              type: string
            - $ref: '#/components/schemas/Profile'
          - type: 'null'
          description: The language's default when left out.
        speaker:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Who says "I". By default the agent in what is said, the viewer in what is heard.
        noun:
          anyOf:
          - maxLength: 200
            pattern: \S
            type: string
          - type: 'null'
          description: 'What to call objects that have no noun: "flight".'
        now:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: The present, for words such as tomorrow. No clock is read.
        absent:
          description: '`unknown` reads absent keys and list items as null. Default: `"lacks"`.'
          enum:
          - lacks
          - unknown
          type: string
        frame:
          anyOf:
          - enum:
            - image
            - ros
            - unity
            - godot
            - threejs
            - gltf
            - unreal
            - blender
            type: string
          - type: 'null'
          description: '`image` for 2-D positions; 3-D positions need one.'
        viewer:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/Viewer'
            - anyOf:
              - maxLength: 200
                type: string
              - type: integer
          - type: 'null'
          description: 'The person: a pose, or an object''s id.'
        agent:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/Viewer'
            - anyOf:
              - maxLength: 200
                type: string
              - type: integer
          - type: 'null'
          description: The robot or character that the service speaks for.
        model:
          enum:
          - pro
          - ia
          - ia-nondeterministic
          - ia-modified
          - ia-modified-eager
          - greedy
          - full-brevity
          - rsa
          - rsa-continuous
          - rsa-mirage
          - learned
          type: string
          description: 'Default: `"pro"`.'
        parameters:
          anyOf:
          - additionalProperties: true
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Replaces keys of the model's block in the profile.
        objects:
          items:
            additionalProperties: true
            description: A flat object. Every key is an attribute (a string, boolean, list of strings, number, scores
              or null) except name, aliases, proper_name, id, relations, position, extent, half_extent, pivot, facing,
              box, salience, focus, confidence.
            examples:
            - colour: red
              id: mug1
              position:
              - 120
              - 80
              type: mug
            type: object
          maxItems: 10000
          type: array
      required:
      - objects
      title: InspectRequest
      type: object
    Label:
      additionalProperties: false
      properties:
        ids:
          items:
            anyOf:
            - maxLength: 200
              type: string
            - type: integer
          type: array
        text:
          type: string
        distinguishing:
          type: boolean
      required:
      - ids
      - text
      - distinguishing
      title: Label
      type: object
    LabelReply:
      additionalProperties: false
      properties:
        labels:
          items:
            $ref: '#/components/schemas/Label'
          type: array
        warnings:
          items:
            type: string
          type: array
      required:
      - labels
      - warnings
      title: LabelReply
      type: object
    LabelRequest:
      additionalProperties: false
      properties:
        language:
          description: 'The language spoken. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        scene_language:
          description: 'The language that the values are written in. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        keys:
          anyOf:
          - additionalProperties:
              maxLength: 200
              type: string
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Renames keys before anything else.
        only:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: The attributes that may be spoken.
        never:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: Attributes that are not spoken.
        vocabulary:
          anyOf:
          - $ref: '#/components/schemas/Vocabulary'
          - type: 'null'
          description: Adds or overrides words and phrase patterns.
        profile:
          anyOf:
          - oneOf:
            - maxLength: 200
              type: string
            - $ref: '#/components/schemas/Profile'
          - type: 'null'
          description: The language's default when left out.
        speaker:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Who says "I". By default the agent in what is said, the viewer in what is heard.
        noun:
          anyOf:
          - maxLength: 200
            pattern: \S
            type: string
          - type: 'null'
          description: 'What to call objects that have no noun: "flight".'
        now:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: The present, for words such as tomorrow. No clock is read.
        absent:
          description: '`unknown` reads absent keys and list items as null. Default: `"lacks"`.'
          enum:
          - lacks
          - unknown
          type: string
        frame:
          anyOf:
          - enum:
            - image
            - ros
            - unity
            - godot
            - threejs
            - gltf
            - unreal
            - blender
            type: string
          - type: 'null'
          description: '`image` for 2-D positions; 3-D positions need one.'
        viewer:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/Viewer'
            - anyOf:
              - maxLength: 200
                type: string
              - type: integer
          - type: 'null'
          description: 'The person: a pose, or an object''s id.'
        agent:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/Viewer'
            - anyOf:
              - maxLength: 200
                type: string
              - type: integer
          - type: 'null'
          description: The robot or character that the service speaks for.
        model:
          enum:
          - pro
          - ia
          - ia-nondeterministic
          - ia-modified
          - ia-modified-eager
          - greedy
          - full-brevity
          - rsa
          - rsa-continuous
          - rsa-mirage
          - learned
          type: string
          description: 'Default: `"pro"`.'
        parameters:
          anyOf:
          - additionalProperties: true
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Replaces keys of the model's block in the profile.
        objects:
          items:
            additionalProperties: true
            description: A flat object. Every key is an attribute (a string, boolean, list of strings, number, scores
              or null) except name, aliases, proper_name, id, relations, position, extent, half_extent, pivot, facing,
              box, salience, focus, confidence.
            examples:
            - colour: red
              id: mug1
              position:
              - 120
              - 80
              type: mug
            type: object
          maxItems: 2000
          type: array
        twins:
          description: 'Objects that nothing separates: "three coins", or "the second coin". Default: `"group"`.'
          enum:
          - group
          - number
          type: string
      required:
      - objects
      title: LabelRequest
      type: object
    Landmark:
      additionalProperties: false
      description: A phrase within a phrase.
      properties:
        attributes:
          additionalProperties: true
          maxProperties: 256
          propertyNames:
            maxLength: 200
          type: object
        relations:
          anyOf:
          - items:
              $ref: '#/components/schemas/Relation'
            maxItems: 256
            type: array
          - type: 'null'
          description: Relations with landmarks.
        excludes:
          anyOf:
          - additionalProperties: true
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Attributes that it lacks, and under `relations` those that it does not stand in.
        selector:
          anyOf:
          - maxLength: 200
            type: string
          - type: 'null'
          description: Picks among the objects that fit the rest.
          examples:
          - tallest
          - second from the left
        origin:
          anyOf:
          - $ref: '#/components/schemas/Landmark'
          - type: 'null'
          description: What "nearest" and "farthest" are measured from.
        side:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Whose left or right the selector means.
        measure:
          anyOf:
          - const: height
            type: string
          - type: 'null'
          description: Says that "shortest" is about height rather than length.
        within:
          anyOf:
          - $ref: '#/components/schemas/Selection'
          - type: 'null'
          description: A selector that narrows the objects first.
        count:
          anyOf:
          - maximum: 10000
            minimum: 1
            type: integer
          - type: 'null'
          description: How many objects are meant, if several.
        view:
          anyOf:
          - $ref: '#/components/schemas/View'
          - type: 'null'
          description: From where its left, right, front and back are seen.
        plural:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Several, with no count.
        party:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: '"Me" or "you".'
        comparisons:
          anyOf:
          - items:
              $ref: '#/components/schemas/Comparison'
            maxItems: 64
            type: array
          - type: 'null'
          description: '"Heavier than the box".'
        exceptions:
          anyOf:
          - items:
              $ref: '#/components/schemas/Landmark'
            maxItems: 64
            type: array
          - type: 'null'
          description: What it is not.
        alternatives:
          anyOf:
          - items:
              $ref: '#/components/schemas/Landmark'
            maxItems: 64
            type: array
          - type: 'null'
          description: It fits at least one of these.
        labels:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 64
            type: array
          - type: 'null'
          description: Words from its name, number or place.
        pronoun:
          anyOf:
          - enum:
            - it
            - he
            - she
            - they
            - he or it
            - she or they
            - that
            - here
            type: string
          - type: 'null'
          description: As it was said.
        other:
          anyOf:
          - type: boolean
          - type: 'null'
          description: '"The other one".'
        text:
          anyOf:
          - type: string
          - type: 'null'
          description: Its own words.
        definite:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'False where several objects fit: "on a table".'
      title: Landmark
      type: object
    Mismatch:
      additionalProperties: false
      description: Something that the speaker said of the best candidate and that is not so.
      properties:
        attribute:
          type: string
        said:
          type: string
        actual:
          description: The object's own value, or null where it has none.
        actual_text:
          anyOf:
          - type: string
          - type: 'null'
          description: That value in the language spoken.
      required:
      - attribute
      - said
      - actual
      - actual_text
      title: Mismatch
      type: object
    NarrateReply:
      additionalProperties: false
      properties:
        text:
          type: string
        mentions:
          items:
            $ref: '#/components/schemas/NarratedMention'
          type: array
        dialogue:
          $ref: '#/components/schemas/Dialogue'
        warnings:
          items:
            type: string
          type: array
      required:
      - text
      - mentions
      - dialogue
      - warnings
      title: NarrateReply
      type: object
    NarrateRequest:
      additionalProperties: false
      properties:
        language:
          description: 'The language spoken. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        scene_language:
          description: 'The language that the values are written in. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        keys:
          anyOf:
          - additionalProperties:
              maxLength: 200
              type: string
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Renames keys before anything else.
        only:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: The attributes that may be spoken.
        never:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: Attributes that are not spoken.
        vocabulary:
          anyOf:
          - $ref: '#/components/schemas/Vocabulary'
          - type: 'null'
          description: Adds or overrides words and phrase patterns.
        profile:
          anyOf:
          - oneOf:
            - maxLength: 200
              type: string
            - $ref: '#/components/schemas/Profile'
          - type: 'null'
          description: The language's default when left out.
        speaker:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Who says "I". By default the agent in what is said, the viewer in what is heard.
        noun:
          anyOf:
          - maxLength: 200
            pattern: \S
            type: string
          - type: 'null'
          description: 'What to call objects that have no noun: "flight".'
        now:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: The present, for words such as tomorrow. No clock is read.
        absent:
          description: '`unknown` reads absent keys and list items as null. Default: `"lacks"`.'
          enum:
          - lacks
          - unknown
          type: string
        frame:
          anyOf:
          - enum:
            - image
            - ros
            - unity
            - godot
            - threejs
            - gltf
            - unreal
            - blender
            type: string
          - type: 'null'
          description: '`image` for 2-D positions; 3-D positions need one.'
        viewer:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/Viewer'
            - anyOf:
              - maxLength: 200
                type: string
              - type: integer
          - type: 'null'
          description: 'The person: a pose, or an object''s id.'
        agent:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/Viewer'
            - anyOf:
              - maxLength: 200
                type: string
              - type: integer
          - type: 'null'
          description: The robot or character that the service speaks for.
        model:
          enum:
          - pro
          - ia
          - ia-nondeterministic
          - ia-modified
          - ia-modified-eager
          - greedy
          - full-brevity
          - rsa
          - rsa-continuous
          - rsa-mirage
          - learned
          type: string
          description: 'Default: `"pro"`.'
        parameters:
          anyOf:
          - additionalProperties: true
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Replaces keys of the model's block in the profile.
        objects:
          items:
            additionalProperties: true
            description: A flat object. Every key is an attribute (a string, boolean, list of strings, number, scores
              or null) except name, aliases, proper_name, id, relations, position, extent, half_extent, pivot, facing,
              box, salience, focus, confidence.
            examples:
            - colour: red
              id: mug1
              position:
              - 120
              - 80
              type: mug
            type: object
          maxItems: 10000
          minItems: 1
          type: array
        template:
          description: Text with `{id}` for each reference, and `{id?enters/enter}` for a word that agrees.
          maxLength: 20000
          type: string
        known:
          description: 'Objects that need no introduction: "the door", not "a door".'
          items:
            anyOf:
            - maxLength: 200
              type: string
            - type: integer
          maxItems: 10000
          type: array
        dialogue:
          anyOf:
          - $ref: '#/components/schemas/Dialogue'
          - type: 'null'
          description: What was mentioned before, by either side.
      required:
      - objects
      - template
      title: NarrateRequest
      type: object
    NarratedMention:
      additionalProperties: false
      properties:
        object:
          anyOf:
          - maxLength: 200
            type: string
          - type: integer
        text:
          type: string
        start:
          description: Where it starts in the whole text, in characters from 0.
          type: integer
        end:
          description: Where the next character is.
          type: integer
      required:
      - object
      - text
      - start
      - end
      title: NarratedMention
      type: object
    Option:
      additionalProperties: false
      properties:
        id:
          anyOf:
          - maxLength: 200
            type: string
          - type: integer
        text:
          type: string
      required:
      - id
      - text
      title: Option
      type: object
    Phrase:
      additionalProperties: false
      properties:
        attributes:
          additionalProperties: true
          maxProperties: 256
          propertyNames:
            maxLength: 200
          type: object
        relations:
          anyOf:
          - items:
              $ref: '#/components/schemas/Relation'
            maxItems: 256
            type: array
          - type: 'null'
          description: Relations with landmarks.
        excludes:
          anyOf:
          - additionalProperties: true
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Attributes that it lacks, and under `relations` those that it does not stand in.
        selector:
          anyOf:
          - maxLength: 200
            type: string
          - type: 'null'
          description: Picks among the objects that fit the rest.
          examples:
          - tallest
          - second from the left
        origin:
          anyOf:
          - $ref: '#/components/schemas/Landmark'
          - type: 'null'
          description: What "nearest" and "farthest" are measured from.
        side:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Whose left or right the selector means.
        measure:
          anyOf:
          - const: height
            type: string
          - type: 'null'
          description: Says that "shortest" is about height rather than length.
        within:
          anyOf:
          - $ref: '#/components/schemas/Selection'
          - type: 'null'
          description: A selector that narrows the objects first.
        count:
          anyOf:
          - maximum: 10000
            minimum: 1
            type: integer
          - type: 'null'
          description: How many objects are meant, if several.
        view:
          anyOf:
          - $ref: '#/components/schemas/View'
          - type: 'null'
          description: From where its left, right, front and back are seen.
        plural:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Several, with no count.
        party:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: '"Me" or "you".'
        comparisons:
          anyOf:
          - items:
              $ref: '#/components/schemas/Comparison'
            maxItems: 64
            type: array
          - type: 'null'
          description: '"Heavier than the box".'
        exceptions:
          anyOf:
          - items:
              $ref: '#/components/schemas/Landmark'
            maxItems: 64
            type: array
          - type: 'null'
          description: What it is not.
        alternatives:
          anyOf:
          - items:
              $ref: '#/components/schemas/Landmark'
            maxItems: 64
            type: array
          - type: 'null'
          description: It fits at least one of these.
        labels:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 64
            type: array
          - type: 'null'
          description: Words from its name, number or place.
        pronoun:
          anyOf:
          - enum:
            - it
            - he
            - she
            - they
            - he or it
            - she or they
            - that
            - here
            type: string
          - type: 'null'
          description: As it was said.
        other:
          anyOf:
          - type: boolean
          - type: 'null'
          description: '"The other one".'
      title: Phrase
      type: object
    Pointing:
      additionalProperties: false
      description: An arm or a gaze, as `origin` and `direction`; or a click, as `position`.
      properties:
        origin:
          anyOf:
          - items:
              maximum: 1000000000000000.0
              minimum: -1000000000000000.0
              type: number
            maxItems: 3
            minItems: 2
            type: array
          - $ref: '#/components/schemas/Axes'
          - type: 'null'
        direction:
          anyOf:
          - items:
              maximum: 1000000000000000.0
              minimum: -1000000000000000.0
              type: number
            maxItems: 3
            minItems: 2
            type: array
          - $ref: '#/components/schemas/Axes'
          - type: 'null'
        position:
          anyOf:
          - items:
              maximum: 1000000000000000.0
              minimum: -1000000000000000.0
              type: number
            maxItems: 3
            minItems: 2
            type: array
          - $ref: '#/components/schemas/Axes'
          - type: 'null'
      title: Pointing
      type: object
    Problem:
      additionalProperties: false
      description: An error, as RFC 9457 lays it out.
      properties:
        type:
          type: string
          description: 'Default: `"about:blank"`.'
        title:
          type: string
        status:
          type: integer
        code:
          description: A stable name for the kind of error.
          type: string
        detail:
          type: string
        errors:
          items:
            $ref: '#/components/schemas/Fault'
          type: array
      required:
      - title
      - status
      - code
      - detail
      - errors
      title: Problem
      type: object
    ProfileList:
      additionalProperties: false
      properties:
        profiles:
          items:
            $ref: '#/components/schemas/ProfileSummary'
          type: array
      required:
      - profiles
      title: ProfileList
      type: object
    ProfileSummary:
      additionalProperties: false
      properties:
        name:
          type: string
        description:
          type: string
        models:
          description: The models that it has parameters of its own for.
          items:
            type: string
          type: array
      required:
      - name
      - description
      - models
      title: ProfileSummary
      type: object
    Question:
      additionalProperties: false
      properties:
        text:
          type: string
        kind:
          enum:
          - confirm
          - property
          - value
          - choice
          - open
          - quantity
          type: string
        options:
          items:
            $ref: '#/components/schemas/Option'
          type: array
      required:
      - text
      - kind
      - options
      title: Question
      type: object
    ReadField:
      additionalProperties: false
      properties:
        kind:
          description: As inferred, or as `vocabulary.attributes` gives it.
          enum:
          - noun
          - name
          - party
          - category
          - flag
          - time
          - amount
          - code
          - prose
          - address
          - secret
          type: string
        sample:
          anyOf:
          - type: string
          - type: 'null'
          description: One of its values in a phrase; null where none is ever said.
      required:
      - kind
      - sample
      title: ReadField
      type: object
    ReadObject:
      additionalProperties: false
      properties:
        id:
          anyOf:
          - maxLength: 200
            type: string
          - type: integer
        noun:
          description: Its noun or name, in the language spoken.
          type: string
        named:
          description: Whether `noun` says more than its first kind does.
          type: boolean
        kinds:
          description: 'What it is, then each broader concept: mug, container.'
          items:
            type: string
          type: array
        colour:
          anyOf:
          - type: string
          - type: 'null'
          description: '`#rrggbb` for its colour, or else for its material.'
        properties:
          type: array
          items:
            $ref: '#/components/schemas/ReadProperty'
          description: All that may be said of it.
        measures:
          additionalProperties:
            type: number
          description: Its numbers, by attribute.
          type: object
        confidence:
          type: number
        relations:
          description: Those stated, and what its box is on or in.
          items:
            $ref: '#/components/schemas/ReadRelation'
          type: array
        position:
          anyOf:
          - items:
              type: number
            type: array
          - type: 'null'
          description: Its centre, in the request's x, y and z.
        extent:
          anyOf:
          - items:
              type: number
            type: array
          - type: 'null'
          description: The sides of its box, along those axes.
        facing:
          anyOf:
          - items:
              type: number
            type: array
          - type: 'null'
          description: A unit vector, in those axes.
        seen:
          anyOf:
          - items:
              type: number
            type: array
          - type: 'null'
          description: How far its centre is to the viewer's right, above and ahead.
      required:
      - id
      - noun
      - named
      - kinds
      - colour
      - properties
      - measures
      - confidence
      - relations
      - position
      - extent
      - facing
      - seen
      title: ReadObject
      type: object
    ReadPose:
      additionalProperties: false
      properties:
        position:
          items:
            type: number
          type: array
        facing:
          items:
            type: number
          type: array
        object:
          anyOf:
          - maxLength: 200
            type: string
          - type: integer
          - type: 'null'
          description: The object that it is, if it was given as an id.
      required:
      - position
      - facing
      - object
      title: ReadPose
      type: object
    ReadProperty:
      additionalProperties: false
      properties:
        key:
          description: The object's key that gave it.
          type: string
        text:
          description: In the language spoken.
          type: string
        concepts:
          description: 'What it means, then what that implies: navy, dark blue, blue.'
          items:
            type: string
          type: array
        painted:
          description: Whether the object's `colour` comes from it.
          type: boolean
      required:
      - key
      - text
      - concepts
      - painted
      title: ReadProperty
      type: object
    ReadRelation:
      additionalProperties: false
      properties:
        concept:
          description: Empty for a relation that the vocabulary does not know.
          type: string
        text:
          type: string
        object:
          anyOf:
          - maxLength: 200
            type: string
          - type: integer
        stated:
          anyOf:
          - type: string
          - type: 'null'
          description: Its name in the request; null where the boxes show it.
        spatial:
          description: Whether it is about places, so that a move can make it untrue.
          type: boolean
      required:
      - concept
      - text
      - object
      - stated
      - spatial
      title: ReadRelation
      type: object
    RealiseReply:
      additionalProperties: false
      properties:
        text:
          type: string
        warnings:
          items:
            type: string
          type: array
      required:
      - text
      - warnings
      title: RealiseReply
      type: object
    RealiseRequest:
      additionalProperties: false
      properties:
        attributes:
          additionalProperties: true
          maxProperties: 256
          propertyNames:
            maxLength: 200
          type: object
        relations:
          anyOf:
          - items:
              $ref: '#/components/schemas/Relation'
            maxItems: 256
            type: array
          - type: 'null'
          description: Relations with landmarks.
        excludes:
          anyOf:
          - additionalProperties: true
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Attributes that it lacks, and under `relations` those that it does not stand in.
        selector:
          anyOf:
          - maxLength: 200
            type: string
          - type: 'null'
          description: Picks among the objects that fit the rest.
          examples:
          - tallest
          - second from the left
        origin:
          anyOf:
          - $ref: '#/components/schemas/Landmark'
          - type: 'null'
          description: What "nearest" and "farthest" are measured from.
        side:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Whose left or right the selector means.
        measure:
          anyOf:
          - const: height
            type: string
          - type: 'null'
          description: Says that "shortest" is about height rather than length.
        within:
          anyOf:
          - $ref: '#/components/schemas/Selection'
          - type: 'null'
          description: A selector that narrows the objects first.
        count:
          anyOf:
          - maximum: 10000
            minimum: 1
            type: integer
          - type: 'null'
          description: How many objects are meant, if several.
        view:
          anyOf:
          - $ref: '#/components/schemas/View'
          - type: 'null'
          description: From where its left, right, front and back are seen.
        plural:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Several, with no count.
        party:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: '"Me" or "you".'
        comparisons:
          anyOf:
          - items:
              $ref: '#/components/schemas/Comparison'
            maxItems: 64
            type: array
          - type: 'null'
          description: '"Heavier than the box".'
        exceptions:
          anyOf:
          - items:
              $ref: '#/components/schemas/Landmark'
            maxItems: 64
            type: array
          - type: 'null'
          description: What it is not.
        alternatives:
          anyOf:
          - items:
              $ref: '#/components/schemas/Landmark'
            maxItems: 64
            type: array
          - type: 'null'
          description: It fits at least one of these.
        labels:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 64
            type: array
          - type: 'null'
          description: Words from its name, number or place.
        pronoun:
          anyOf:
          - enum:
            - it
            - he
            - she
            - they
            - he or it
            - she or they
            - that
            - here
            type: string
          - type: 'null'
          description: As it was said.
        other:
          anyOf:
          - type: boolean
          - type: 'null'
          description: '"The other one".'
        parts:
          anyOf:
          - items:
              $ref: '#/components/schemas/Phrase'
            maxItems: 10000
            type: array
          - type: 'null'
          description: 'The phrases of a set that one phrase cannot name: "the red mug and the plate".'
        text:
          anyOf:
          - type: string
          - type: 'null'
          description: Not used.
        probability:
          anyOf:
          - type: number
          - type: 'null'
          description: Not used.
        distinguishing:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Not used.
        overspecified:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Not used.
        language:
          description: 'The language spoken. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        scene_language:
          description: 'The language that the values are written in. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        keys:
          anyOf:
          - additionalProperties:
              maxLength: 200
              type: string
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Renames keys before anything else.
        only:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: The attributes that may be spoken.
        never:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: Attributes that are not spoken.
        vocabulary:
          anyOf:
          - $ref: '#/components/schemas/Vocabulary'
          - type: 'null'
          description: Adds or overrides words and phrase patterns.
        profile:
          anyOf:
          - oneOf:
            - maxLength: 200
              type: string
            - $ref: '#/components/schemas/Profile'
          - type: 'null'
          description: The language's default when left out.
        speaker:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Who says "I"; the agent by default.
        definite:
          type: boolean
          description: 'Default: `true`.'
        number:
          enum:
          - singular
          - plural
          type: string
          description: 'Default: `"singular"`.'
      title: RealiseRequest
      type: object
    Relation:
      additionalProperties: false
      properties:
        relation:
          examples:
          - 'on'
          maxLength: 200
          minLength: 1
          type: string
        object:
          anyOf:
          - maxLength: 200
            type: string
          - type: integer
          - type: 'null'
          description: The landmark's id.
        description:
          $ref: '#/components/schemas/Landmark'
        others:
          anyOf:
          - items:
              $ref: '#/components/schemas/Landmark'
            maxItems: 64
            type: array
          - type: 'null'
          description: Further landmarks, as for "between".
      required:
      - relation
      - description
      title: Relation
      type: object
    ResolveReply:
      additionalProperties: false
      description: The steps that a text comes to, and any question. It repeats the fields of its first step.
      properties:
        act:
          description: '"Can you open it?" is a command; "should I open it?" is a question.'
          enum:
          - description
          - command
          - question
          - statement
          type: string
        verb:
          anyOf:
          - type: string
          - type: 'null'
          description: A command's verb as typed, with its particle ("pick up"), or else the opening words.
        roles:
          additionalProperties:
            $ref: '#/components/schemas/RoleReply'
          description: As far as they are said, the object first.
          propertyNames:
            enum:
            - object
            - destination
            - source
            - recipient
            - instrument
            - topic
            - target
          type: object
        condition:
          anyOf:
          - type: string
          - type: 'null'
          description: 'When or if: "at six", "if Tom comes".'
        rest:
          anyOf:
          - type: string
          - type: 'null'
          description: 'What refers to nothing: "to 50 percent".'
        outcome:
          description: Like `referents` and `candidates`, of the first of `roles`.
          enum:
          - resolved
          - uncertain
          - ambiguous
          - no_referent
          type: string
        referents:
          items:
            anyOf:
            - maxLength: 200
              type: string
            - type: integer
          type: array
        candidates:
          description: Best first, at most 20.
          items:
            $ref: '#/components/schemas/Candidate'
          type: array
        steps:
          description: In the order to carry them out. A description is one step.
          items:
            $ref: '#/components/schemas/Step'
          type: array
        complete:
          description: Every role of every step is resolved, and no step has a `condition`. `question` is about
            the first role that is not resolved.
          type: boolean
        cancelled:
          description: 'The speaker gave up: "never mind".'
          type: boolean
        understood:
          anyOf:
          - $ref: '#/components/schemas/GivenDescription'
          - type: 'null'
          description: The winning reading, as `realise` takes it.
        mismatches:
          items:
            $ref: '#/components/schemas/Mismatch'
          type: array
        unverified:
          description: What was understood, but the scene cannot confirm.
          items:
            type: string
          type: array
        unknown_words:
          items:
            type: string
          type: array
        words:
          items:
            $ref: '#/components/schemas/Word'
          type: array
        question:
          anyOf:
          - $ref: '#/components/schemas/Question'
          - type: 'null'
        dialogue:
          $ref: '#/components/schemas/Dialogue'
        warnings:
          items:
            type: string
          type: array
      required:
      - act
      - verb
      - roles
      - condition
      - rest
      - outcome
      - referents
      - candidates
      - steps
      - complete
      - cancelled
      - understood
      - mismatches
      - unverified
      - unknown_words
      - words
      - question
      - dialogue
      - warnings
      title: ResolveReply
      type: object
    ResolveRequest:
      additionalProperties: false
      description: 'What a person said about a scene. `model` and `parameters` are the speaker that words the questions
        and

        that `pragmatic` assumes.'
      properties:
        language:
          description: 'The language spoken. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        scene_language:
          description: 'The language that the values are written in. Default: `"en"`.'
          enum:
          - en
          - nl
          type: string
        keys:
          anyOf:
          - additionalProperties:
              maxLength: 200
              type: string
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Renames keys before anything else.
        only:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: The attributes that may be spoken.
        never:
          anyOf:
          - items:
              maxLength: 200
              type: string
            maxItems: 256
            type: array
          - type: 'null'
          description: Attributes that are not spoken.
        vocabulary:
          anyOf:
          - $ref: '#/components/schemas/Vocabulary'
          - type: 'null'
          description: Adds or overrides words and phrase patterns.
        profile:
          anyOf:
          - oneOf:
            - maxLength: 200
              type: string
            - $ref: '#/components/schemas/Profile'
          - type: 'null'
          description: The language's default when left out.
        speaker:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Who says "I". By default the agent in what is said, the viewer in what is heard.
        noun:
          anyOf:
          - maxLength: 200
            pattern: \S
            type: string
          - type: 'null'
          description: 'What to call objects that have no noun: "flight".'
        now:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: The present, for words such as tomorrow. No clock is read.
        absent:
          description: '`unknown` reads absent keys and list items as null. Default: `"lacks"`.'
          enum:
          - lacks
          - unknown
          type: string
        frame:
          anyOf:
          - enum:
            - image
            - ros
            - unity
            - godot
            - threejs
            - gltf
            - unreal
            - blender
            type: string
          - type: 'null'
          description: '`image` for 2-D positions; 3-D positions need one.'
        viewer:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/Viewer'
            - anyOf:
              - maxLength: 200
                type: string
              - type: integer
          - type: 'null'
          description: 'The person: a pose, or an object''s id.'
        agent:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/Viewer'
            - anyOf:
              - maxLength: 200
                type: string
              - type: integer
          - type: 'null'
          description: The robot or character that the service speaks for.
        model:
          description: When left out, `pro` words the questions and `pragmatic` assumes `rsa` without costs.
          enum:
          - pro
          - ia
          - ia-nondeterministic
          - ia-modified
          - ia-modified-eager
          - greedy
          - full-brevity
          - rsa
          - rsa-continuous
          - rsa-mirage
          - learned
          type: string
        parameters:
          anyOf:
          - additionalProperties: true
            maxProperties: 256
            propertyNames:
              maxLength: 200
            type: object
          - type: 'null'
          description: Replaces keys of the model's block in the profile.
        objects:
          items:
            additionalProperties: true
            description: A flat object. Every key is an attribute (a string, boolean, list of strings, number, scores
              or null) except name, aliases, proper_name, id, relations, position, extent, half_extent, pivot, facing,
              box, salience, focus, confidence.
            examples:
            - colour: red
              id: mug1
              position:
              - 120
              - 80
              type: mug
            type: object
          maxItems: 10000
          type: array
        text:
          anyOf:
          - maxLength: 1000
            type: string
          - type: 'null'
          description: A description, a command or an answer.
        texts:
          anyOf:
          - items:
              $ref: '#/components/schemas/Alternative'
            maxItems: 20
            minItems: 1
            type: array
          - type: 'null'
          description: 'In place of `text`: a recogniser''s alternatives.'
        pointing:
          anyOf:
          - $ref: '#/components/schemas/Pointing'
          - type: 'null'
          description: Where the speaker points. With no text it is "that one".
        description:
          anyOf:
          - $ref: '#/components/schemas/GivenDescription'
          - type: 'null'
          description: 'In place of `text`: a description from `describe`, or just its attributes.'
        among:
          anyOf:
          - oneOf:
            - items:
                anyOf:
                - maxLength: 200
                  type: string
                - type: integer
              maxItems: 10000
              minItems: 1
              type: array
            - additionalProperties:
                items:
                  anyOf:
                  - maxLength: 200
                    type: string
                  - type: integer
                maxItems: 10000
                minItems: 1
                type: array
              propertyNames:
                enum:
                - object
                - destination
                - source
                - recipient
                - instrument
                - topic
                - target
              type: object
          - type: 'null'
          description: The only candidates, for all roles or by role; other objects can be landmarks.
        listener:
          enum:
          - literal
          - cautious
          - pragmatic
          type: string
          description: 'Default: `"literal"`.'
        dialogue:
          anyOf:
          - $ref: '#/components/schemas/Dialogue'
          - type: 'null'
        helpful:
          description: 'Whether the speaker follows "no" with a description. Default: `true`.'
          type: boolean
        ask:
          anyOf:
          - items:
              enum:
              - confirm
              - property
              - value
              - choice
              - open
              - quantity
              type: string
            maxItems: 6
            type: array
          - type: 'null'
          description: The kinds of question to use, wherever one of them applies.
      required:
      - objects
      title: ResolveRequest
      type: object
    RoleReply:
      additionalProperties: false
      description: The objects that have one role in a step.
      properties:
        text:
          type: string
        relation:
          anyOf:
          - type: string
          - type: 'null'
          description: 'What introduced the role, in English: "in", "behind".'
        outcome:
          enum:
          - resolved
          - uncertain
          - ambiguous
          - no_referent
          type: string
        referents:
          items:
            anyOf:
            - maxLength: 200
              type: string
            - type: integer
          type: array
        candidates:
          items:
            $ref: '#/components/schemas/Candidate'
          type: array
        quantity:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many of a stack are meant.
        quantities:
          anyOf:
          - items:
              anyOf:
              - type: integer
              - type: 'null'
            type: array
          - type: 'null'
          description: 'For a list such as "5 coins and the key": that of each referent.'
      required:
      - text
      - relation
      - outcome
      - referents
      - candidates
      - quantity
      title: RoleReply
      type: object
    ScoredQuestion:
      additionalProperties: false
      properties:
        text:
          type: string
        kind:
          enum:
          - confirm
          - property
          - value
          - choice
          - open
          - quantity
          type: string
        expected_entropy:
          description: Bits left after the answer.
          type: number
        expected_error:
          description: The chance of then guessing wrong.
          type: number
        question_cost:
          type: number
        answer_cost:
          type: number
      required:
      - text
      - kind
      - expected_entropy
      - expected_error
      - question_cost
      - answer_cost
      title: ScoredQuestion
      type: object
    Selection:
      additionalProperties: false
      properties:
        selector:
          anyOf:
          - maxLength: 200
            type: string
          - type: 'null'
          description: Picks among the objects that fit the rest.
          examples:
          - tallest
          - second from the left
        origin:
          anyOf:
          - $ref: '#/components/schemas/Landmark'
          - type: 'null'
          description: What "nearest" and "farthest" are measured from.
        side:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: Whose left or right the selector means.
        measure:
          anyOf:
          - const: height
            type: string
          - type: 'null'
          description: Says that "shortest" is about height rather than length.
        within:
          anyOf:
          - $ref: '#/components/schemas/Selection'
          - type: 'null'
          description: A selector that narrows the objects first.
      title: Selection
      type: object
    Step:
      additionalProperties: false
      description: One clause that asks for something.
      properties:
        act:
          description: '"Can you open it?" is a command; "should I open it?" is a question.'
          enum:
          - description
          - command
          - question
          - statement
          type: string
        verb:
          anyOf:
          - type: string
          - type: 'null'
          description: A command's verb as typed, with its particle ("pick up"), or else the opening words.
        roles:
          additionalProperties:
            $ref: '#/components/schemas/RoleReply'
          description: As far as they are said, the object first.
          propertyNames:
            enum:
            - object
            - destination
            - source
            - recipient
            - instrument
            - topic
            - target
          type: object
        condition:
          anyOf:
          - type: string
          - type: 'null'
          description: 'When or if: "at six", "if Tom comes".'
        rest:
          anyOf:
          - type: string
          - type: 'null'
          description: 'What refers to nothing: "to 50 percent".'
      required:
      - act
      - verb
      - roles
      - condition
      - rest
      title: Step
      type: object
    View:
      additionalProperties: false
      description: From where left, right, front and back are seen. One of the three.
      properties:
        party:
          anyOf:
          - enum:
            - viewer
            - agent
            type: string
          - type: 'null'
          description: From where the viewer or the agent is.
        facing:
          anyOf:
          - $ref: '#/components/schemas/Landmark'
          - type: 'null'
          description: '"When facing the bed".'
        seen_from:
          anyOf:
          - $ref: '#/components/schemas/Landmark'
          - type: 'null'
          description: '"As seen from the door".'
      title: View
      type: object
    Word:
      additionalProperties: false
      description: How a run of the text was understood.
      properties:
        text:
          type: string
        start:
          type: integer
        end:
          type: integer
        role:
          examples:
          - noun
          - modifier
          - relation
          - place
          - verb
          - filler
          - unknown
          type: string
        meaning:
          anyOf:
          - type: string
          - type: 'null'
          description: The word or concept that it was taken for.
      required:
      - text
      - start
      - end
      - role
      - meaning
      title: Word
      type: object
